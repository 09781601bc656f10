extension SymbolTable {
  struct Entry {
    var icon: String
    var scale: Double
    /// Clockwise.
    var degrees: Double
  }

  /// The icon for each symbol that Bootstrap names or sizes differently. A filled symbol takes the icon's filled form.
  static let icons: [String: Entry] = {
    let rows = list.split(whereSeparator: \.isWhitespace).flatMap { row in
      let (sides, value) = (
        row.split(separator: "="), { (mark: Character) in row.split(separator: mark).dropFirst().first }
      )
      let entry = Entry(
        icon: String(sides[1].prefix { $0 != "*" && $0 != "/" }),
        scale: value("*").flatMap { Double($0.prefix { $0 != "/" }) } ?? 1,
        degrees: value("/").flatMap { Double($0) } ?? 0)
      return sides[0].split(separator: ",").map { name in
        let parsed = SymbolName(String(name))
        return ("\(parsed)\(parsed.isFilled ? ".fill" : "")", entry)
      }
    }
    return Dictionary(rows) { first, _ in first }
  }()

  /// Each row reads `name,name=icon`, then optionally `*scale` and `/degrees`.
  private static let list = """
    play=play*1.5 pause=pause*1.55 forward=fast-forward*1.25 backward=rewind*1.25 forward.end=skip-end*1.5
    backward.end=skip-start*1.5 forward.end.alt=skip-forward*1.25 backward.end.alt=skip-backward*1.25
    playpause=skip-end*1.5 record.circle=record-circle repeat.1=repeat-1
    goforward,goforward.10,goforward.15,goforward.30=arrow-clockwise
    gobackward,gobackward.10,gobackward.15,gobackward.30=arrow-counterclockwise speaker=volume-off*1.5
    speaker.wave.1,speaker.1=volume-down*1.5 speaker.wave.2,speaker.wave.3,speaker.2,speaker.3=volume-up*1.4
    speaker.slash=volume-mute*1.5 hifispeaker,homepod=speaker music.note=music-note music.note.list=music-note-list
    music.quarternote.3,music.note.house=music-note-beamed music.mic,microphone=mic
    waveform.path,waveform.path.ecg=activity airplayaudio,dot.radiowaves.left.and.right=broadcast airplayvideo=cast
    antenna.radiowaves.left.and.right=broadcast-pin radio=boombox airpods,airpodspro,earpods=earbuds
    airpodsmax,beats.headphones=headphones video=camera-video*1.15 camera=camera*1.15
    camera.aperture,camera.filters=disc camera.viewfinder,viewfinder=fullscreen photo=image*1.15
    photo.on.rectangle,photo.stack,photo.on.rectangle.angled=images play.rectangle,play.tv=play-btn*1.15
    movieclapper=camera-reels gamecontroller=controller*1.2 opticaldisc=disc

    arrow.triangle.2.circlepath,arrow.2.circlepath=arrow-repeat*1.15
    arrow.trianglehead.2.clockwise,arrow.trianglehead.2.clockwise.rotate.90=arrow-repeat*1.15 arrow.2.squarepath=repeat
    arrow.up.arrow.down=arrow-down-up arrow.left.arrow.right,arrow.right.arrow.left=arrow-left-right
    arrow.up.and.down=arrows-expand arrow.left.and.right=arrows-expand*1/90
    arrow.uturn.left,arrow.turn.up.left=arrow-90deg-left arrow.uturn.right,arrow.turn.up.right=arrow-90deg-right
    arrow.turn.down.left,return=arrow-return-left arrow.turn.down.right=arrow-return-right
    arrow.up.left.and.arrow.down.right=arrows-angle-expand*0.9/90
    arrow.down.right.and.arrow.up.left=arrows-angle-contract*0.9/90
    arrow.up.and.down.and.arrow.left.and.right=arrows-move arrow.down.to.line,arrow.down.to.line.alt=download
    arrow.up.to.line=upload arrow.right.to.line=arrow-bar-right arrow.left.to.line=arrow-bar-left
    arrowshape.turn.up.left=reply*1.25 arrowshape.turn.up.left.2=reply-all*1.25
    arrowshape.turn.up.right,arrowshape.right=forward*1.25 arrowshape.up=shift arrowshape.down=shift*1/180
    arrowshape.left=shift*1/270 arrow.triangle.branch=diagram-2 arrow.triangle.turn.up.right.diamond=sign-turn-right
    square.and.arrow.up=box-arrow-up*1.1 square.and.arrow.down=box-arrow-in-down*1.1 square.and.pencil=pencil-square
    rectangle.portrait.and.arrow.right=box-arrow-right arrow.up.right.square=box-arrow-up-right
    icloud.and.arrow.down=cloud-download*1.15 icloud.and.arrow.up=cloud-upload*1.15 icloud=cloud*1.2
    chevron.left.slash.chevron.right,chevron.left.forwardslash.chevron.right=code-slash curlybraces=braces
    flip.horizontal,arrow.left.and.right.righttriangle.left.righttriangle.right=symmetry-vertical
    arrow.up.and.down.righttriangle.up.righttriangle.down=symmetry-horizontal rotate.right,rotate.3d=arrow-clockwise
    rotate.left=arrow-counterclockwise crop.rotate=crop

    person=person*1.2 person.2,person.3,figure.2=people*1.2 person.crop.circle=person-circle
    person.crop.square,person.crop.rectangle=person-square person.text.rectangle=person-vcard faceid=person-bounding-box
    touchid=fingerprint
    figure,figure.stand,figure.wave,figure.arms.open,figure.yoga,figure.dance=universal-access
    accessibility=universal-access-circle face.smiling,smiley,face.smiling.inverse=emoji-smile face.dashed=emoji-neutral
    hand.tap,hand.point.up,hand.point.up.left,hand.draw=hand-index-thumb
    hand.point.right=hand-index-thumb*1/90 hand.point.down=hand-index-thumb*1/180 hand.point.left=hand-index-thumb*1/270
    eye=eye*1.3 cursorarrow,pointer.arrow=cursor*1/270

    phone=telephone*0.9 phone.down=telephone*0.9/135 phone.arrow.up.right=telephone-outbound
    phone.arrow.down.left=telephone-inbound message,bubble=chat bubble.left=chat-left bubble.right=chat-right
    bubble.left.and.bubble.right,ellipsis.bubble,ellipsis.message=chat-dots text.bubble,captions.bubble=chat-left-text
    quote.bubble=chat-left-quote quote.opening=quote quote.closing=quote*1/180 paperplane=send envelope=envelope*1.15
    envelope.open=envelope-open mail,mail.stack=envelope*1.15 tray.full,tray.and.arrow.down,tray.and.arrow.up=inbox
    tray.2=inboxes archivebox=archive bell.and.waves.left.and.right=bell recordingtape=voicemail number=hash*1.5
    ellipsis=three-dots*1.15 info=info-lg questionmark=question-lg*1.15 exclamationmark=exclamation-lg*1.15
    exclamationmark.triangle=exclamation-triangle exclamationmark.shield=shield-exclamation
    exclamationmark.shield.fill=shield-fill-exclamation checkmark.shield=shield-check
    checkmark.shield.fill=shield-fill-check xmark.shield=shield-x checkmark.seal=patch-check
    nosign,circle.slash=slash-circle*1/90 at=at*1.4 plus.forwardslash.minus,plus.slash.minus,plusminus=plus-slash-minus
    divide=percent plus.magnifyingglass=zoom-in minus.magnifyingglass=zoom-out delete.left=backspace
    delete.right=backspace-reverse

    house=house-door*1.1 building.2=buildings building.columns=bank storefront=shop door.left.hand.open=door-open
    door.left.hand.closed=door-closed gear,gearshape.2=gear lock.open=unlock lock.shield=shield-lock
    shield.lefthalf.filled,shield.lefthalf=shield-shaded key=key*1/90 key.horizontal=key*1.15
    slider.horizontal.3=sliders slider.vertical.3=sliders2-vertical switch.2=toggles wrench.and.screwdriver=tools
    paintbrush,paintbrush.pointed=brush paintpalette=palette pencil=pencil*0.85
    highlighter,pencil.and.outline,scribble,scribble.variable,signature=pen pencil.tip=vector-pen ruler=rulers
    wand.and.stars,wand.and.stars.inverse,wand.and.rays,wand.and.sparkles=magic link=link-45deg*1.3
    paperclip=paperclip*1.1/45 trash=trash3 xmark.bin=trash doc.text,doc.plaintext,text.document=file-earmark-text
    doc.on.doc,document.on.document,square.on.square,rectangle.on.rectangle,plus.square.on.square=files
    doc.on.clipboard=clipboard list.clipboard,list.bullet.clipboard=clipboard-data doc.richtext=file-earmark-richtext
    doc.text.magnifyingglass=search note,note.text=sticky book.closed,text.book.closed=journal book=book*1.15
    books.vertical=bookshelf graduationcap=mortarboard*1.2 backpack,suitcase,case=briefcase calendar=calendar3
    cart=cart3*1.1 shippingbox=box-seam cube,cube.box,cube.transparent=box giftcard,app.gift=gift
    creditcard=credit-card*1.15 banknote=cash*1.2 wallet.pass,wallet.bifold=wallet2 dollarsign=currency-dollar
    eurosign=currency-euro sterlingsign=currency-pound yensign=currency-yen bitcoinsign=currency-bitcoin
    indianrupeesign=currency-rupee barcode=upc barcode.viewfinder=upc-scan qrcode=qr-code qrcode.viewfinder=qr-code-scan
    rosette,medal=award party.popper,fireworks=stars balloon.2=balloon birthday.cake=gift
    puzzlepiece,puzzlepiece.extension=puzzle dice,die.face.5=dice-5 die.face.1=dice-1 die.face.2=dice-2
    die.face.3=dice-3 die.face.4=dice-4 die.face.6=dice-6 flag.checkered,flag.2.crossed=flag
    target,scope,dot.scope=bullseye lifepreserver=life-preserver theatermasks=emoji-laughing
    basketball,soccerball,volleyball,tennisball=dribbble cup.and.saucer,mug=cup-hot
    takeoutbag.and.cup.and.straw=cup-straw frying.pan=egg-fried pills,pill=capsule
    cross.case,stethoscope=heart-pulse bandage=bandaid bolt.heart,heart.text.square=heart-pulse
    lamp.desk,lamp.table=lamp lightbulb.max,lightbulb.min,flashlight.on=lightbulb flashlight.off=lightbulb-off
    fanblades=fan powerplug=plug

    timer=stopwatch clock.arrow.circlepath=clock-history deskclock=alarm hourglass=hourglass-split
    hourglass.bottomhalf.filled,hourglass.bottomhalf=hourglass-bottom
    hourglass.tophalf.filled,hourglass.tophalf=hourglass-top
    gauge,gauge.medium,gauge.with.needle,gauge.with.dots.needle.67percent,dial.low,dial.medium=speedometer
    speedometer,gauge.high,gauge.low=speedometer2 chart.bar,chart.bar.xaxis=bar-chart chart.pie=pie-chart
    chart.line.uptrend.xyaxis=graph-up-arrow chart.line.downtrend.xyaxis=graph-down-arrow chart.xyaxis.line=graph-up

    sun.max=sun sun.min=brightness-low sun.haze,sun.horizon,sun.dust=brightness-alt-high
    moon.zzz,zzz,powersleep=moon-stars sparkles=stars cloud=cloud*1.25 cloud.bolt=cloud-lightning*1.15
    cloud.bolt.rain=cloud-lightning-rain*1.15 cloud.heavyrain=cloud-rain-heavy*1.15
    cloud.rain,cloud.sun.rain,cloud.moon.rain=cloud-rain*1.15 cloud.sun=cloud-sun*1.25 smoke=clouds
    snowflake,snow,wind.snow=snow thermometer,thermometer.medium=thermometer-half thermometer.snowflake=thermometer-snow
    humidity=moisture water.waves=water flame=fire camera.macro,laurel.leading,laurel.trailing=flower1 ant,ladybug=bug
    mountain.2=image-alt bolt.horizontal=lightning-charge*1/60 tropicalstorm=tropical-storm
    globe,network=globe2 globe.europe.africa=globe-europe-africa

    location=cursor location.north=cursor*1/315 mappin,mappin.and.ellipse=geo mappin.circle=geo-alt
    safari,location.north.circle=compass signpost.right=signpost car,car.side,car.2=car-front*1.15 bolt.car=ev-front
    bus=bus-front tram,train.side.front.car=train-front airplane.departure,airplane.arrival=airplane*1.1/90
    box.truck,truck.box=truck*1.2 fuelpump=fuel-pump bicycle,figure.outdoor.cycle=bicycle*1.3

    iphone,iphone.gen1,iphone.gen2,iphone.gen3,smartphone,apps.iphone=phone iphone.landscape=phone-landscape
    iphone.radiowaves.left.and.right=phone-vibrate ipad=tablet ipad.landscape=tablet-landscape
    laptopcomputer,macbook=laptop*1.25 desktopcomputer,display=display*1.15 applewatch=smartwatch appletv,tv=tv*1.15
    visionpro,vision.pro=headset-vr computermouse,magicmouse=mouse keyboard=keyboard*1.25 memorychip=memory
    externaldrive,internaldrive=hdd server.rack=hdd-rack cylinder,cylinder.split.1x2=database simcard=sim sdcard=sd-card
    macwindow=window apple.terminal=terminal applelogo,apple.logo=apple wifi=wifi*1.15
    wifi.exclamationmark=wifi-off*1.15 battery.100,battery.100percent,battery.75,battery.75percent=battery-full*1.35
    battery.0,battery.0percent=battery*1.35 battery.50,battery.50percent,battery.25,battery.25percent=battery-half*1.35
    battery.100.bolt,battery.100percent.bolt=battery-charging*1.35

    list.bullet=list-ul*1.15 list.dash=list-task*1.15 list.number=list-ol*1.15 checklist=list-check*1.15
    list.star=list-stars list.bullet.rectangle,list.bullet.rectangle.portrait=card-list list.bullet.indent=list-nested
    text.alignleft=text-left*1.15 text.aligncenter=text-center*1.15 text.alignright=text-right*1.15
    text.justify.left=justify-left*1.15 text.justify.right=justify-right*1.15 text.justify=justify*1.15
    text.quote=blockquote-left textformat,textformat.size,textformat.abc,textformat.alt,character,abc=type*1.2
    textformat.123=123 bold=type-bold*1.3 italic=type-italic*1.3 underline=type-underline*1.3
    strikethrough=type-strikethrough*1.3 character.cursor.ibeam=cursor-text character.bubble=translate
    square.grid.2x2,circle.grid.2x2,rectangle.grid.2x2=grid
    square.grid.3x3,circle.grid.3x3,square.grid.4x3,circle.hexagongrid=grid-3x3-gap
    square.grid.3x2,rectangle.grid.3x2=grid-3x2-gap rectangle.grid.1x2=view-stacked
    rectangle.3.group,rectangle.3.offgrid=columns-gap rectangle.split.3x1=layout-three-columns
    rectangle.split.2x1,square.split.2x1=layout-split tablecells=table sidebar.left,sidebar.leading=layout-sidebar
    sidebar.right,sidebar.trailing=layout-sidebar-reverse square.stack,rectangle.stack=collection
    square.stack.3d.up,square.3.layers.3d,square.2.layers.3d,square.stack.3d.down.right=layers aspectratio=aspect-ratio
    circle.lefthalf.filled,circle.lefthalf=circle-half circle.righthalf.filled,circle.righthalf=circle-half*1/180
    square.dashed=dash-square-dotted square.lefthalf.filled=square-half
    smallcircle.circle,smallcircle.filled.circle,largecircle.circle,circle.inset.filled,circle.circle,dot.circle=record-circle
    star=star*1.08 star.leadinghalf.filled,star.leadinghalf,star.lefthalf=star-half*1.08 rhombus=suit-diamond
    staroflife=asterisk chevron.left.chevron.right=code arrow.3.trianglepath=recycle cursorarrow.click=cursor*1/270
    """
}
