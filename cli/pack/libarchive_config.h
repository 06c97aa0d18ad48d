// These are libarchive's settings. They name only what every platform has, so that none need be probed.
#pragma once

#define HAVE_ERRNO_H 1
#define HAVE_FCNTL_H 1
#define HAVE_INTTYPES_H 1
#define HAVE_LIMITS_H 1
#define HAVE_LOCALE_H 1
#define HAVE_STDARG_H 1
#define HAVE_STDINT_H 1
#define HAVE_STDLIB_H 1
#define HAVE_STRING_H 1
#define HAVE_SYS_STAT_H 1
#define HAVE_SYS_TYPES_H 1
#define HAVE_TIME_H 1
#define HAVE_WCHAR_H 1
#define HAVE_ZLIB_H 1

#define HAVE_EILSEQ 1
#define HAVE_MBRTOWC 1
#define HAVE_MEMMOVE 1
#define HAVE_STRCHR 1
#define HAVE_WCRTOMB 1
#define HAVE_WCSCPY 1
#define HAVE_WCSLEN 1
#define HAVE_WMEMCMP 1
#define HAVE_WMEMCPY 1
#define HAVE_WMEMMOVE 1

#define HAVE_DECL_INT32_MAX 1
#define HAVE_DECL_INT32_MIN 1
#define HAVE_DECL_INT64_MAX 1
#define HAVE_DECL_INT64_MIN 1
#define HAVE_DECL_INTMAX_MAX 1
#define HAVE_DECL_INTMAX_MIN 1
#define HAVE_DECL_SIZE_MAX 1
#define HAVE_DECL_UINT32_MAX 1
#define HAVE_DECL_UINT64_MAX 1
#define HAVE_DECL_UINTMAX_MAX 1

// Tumble's file names are UTF-8 whatever the locale is. This is how libarchive learns that, and so
// marks them as UTF-8 in a zip.
#define HAVE_NL_LANGINFO 1
#define nl_langinfo(item) "UTF-8"

#ifdef _WIN32
#define HAVE_IO_H 1
#define HAVE_WINCRYPT_H 1
#define gid_t short
#define id_t short
#define uid_t short
#else
#define HAVE_FCNTL 1
#define HAVE_PTHREAD_H 1
#define HAVE_SYS_TIME_H 1
#define HAVE_UNISTD_H 1
// libarchive brings its own copy of this function, which only some C libraries declare.
#include <stdlib.h>
#define arc4random_buf archive_arc4random_buf
#endif

#ifdef _MSC_VER
#define mode_t unsigned short
#define pid_t int
#define ssize_t intptr_t
#else
#define HAVE_DECL_SSIZE_MAX 1
#endif
