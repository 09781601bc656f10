#include "prefetch.h"

enum { cacheLine = 64 };

__attribute__((swiftcall)) void inbetweenPrefetch(const void *start, ptrdiff_t byteCount) {
  for (ptrdiff_t offset = 0; offset < byteCount + cacheLine - 1; offset += cacheLine) {
    __builtin_prefetch((const char *)start + offset);
  }
}
