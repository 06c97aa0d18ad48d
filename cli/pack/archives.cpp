#include <memory>
#include <new>

#include <archive.h>
#include <archive_entry.h>
#include <libdeflate.h>

#include <tumble/core/error.hpp>

#include "cli/pack/pack.hpp"
#include "data/compression.hpp"

// Every date in an archive is fixed, so that the same files always give the same bytes.
namespace tumble::cli {
namespace {

enum class ArchiveFormat { zip, tar };

/// The date of every file in a tar, in seconds since 1970. A tar header has it as octal
/// 14000000000.
constexpr int tar_date = 0x6000'0000;

la_ssize_t append_to_string(archive* /*writer*/, void* out, const void* bytes, std::size_t size) {
  try {
    static_cast<std::string*>(out)->append(static_cast<const char*>(bytes), size);
    return static_cast<la_ssize_t>(size);
  } catch (const std::bad_alloc&) {  // An exception must not pass through C.
    return -1;
  }
}

std::string archive_of(const Files& files, ArchiveFormat format, const std::string& program) {
  const bool is_zip = format == ArchiveFormat::zip;
  std::string out;
  const std::unique_ptr<archive, decltype(&archive_write_free)> writer{archive_write_new(),
                                                                       archive_write_free};
  const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry{archive_entry_new(),
                                                                            archive_entry_free};
  if (!writer || !entry) throw std::bad_alloc{};
  const auto require_ok = [&writer](la_ssize_t status) {
    if (status >= ARCHIVE_OK) return;
    const char* cause = archive_error_string(writer.get());
    throw Error("the archive cannot be made: {}", cause ? cause : "there is not enough memory");
  };
  require_ok(is_zip ? archive_write_set_format_zip(writer.get())
                    : archive_write_set_format_gnutar(writer.get()));
  // A block size of 0 stops libarchive from padding the end.
  require_ok(archive_write_set_bytes_per_block(writer.get(), 0));
  require_ok(archive_write_open(writer.get(), &out, nullptr, append_to_string, nullptr));
  archive_entry_set_filetype(entry.get(), AE_IFREG);
  // A zip's dates are in local time. With none given, they are 1 January 1980 in every time zone.
  if (!is_zip) archive_entry_set_mtime(entry.get(), tar_date, 0);
  for (const auto& [name, contents] : files) {
    archive_entry_copy_pathname(entry.get(), name.c_str());
    archive_entry_set_perm(entry.get(), name == program ? 0755 : 0644);
    archive_entry_set_size(entry.get(), static_cast<la_int64_t>(contents.size()));
    require_ok(archive_write_header(writer.get(), entry.get()));
    for (std::string_view rest = contents; !rest.empty();) {
      const la_ssize_t written = archive_write_data(writer.get(), rest.data(), rest.size());
      require_ok(written);
      rest.remove_prefix(static_cast<std::size_t>(written));
    }
  }
  require_ok(archive_write_close(writer.get()));
  return out;
}

std::string gzip_of(const std::string& bytes) {
  constexpr std::size_t large = std::size_t{32} << 20U;
  const int level = bytes.size() < large ? 9 : 1;
  const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor{
      libdeflate_alloc_compressor(level), libdeflate_free_compressor};
  std::string out(libdeflate_gzip_compress_bound(compressor.get(), bytes.size()), '\0');
  out.resize(libdeflate_gzip_compress(compressor.get(), bytes.data(), bytes.size(), out.data(),
                                      out.size()));
  return out;
}

bool is_own_zip(std::string_view zip) {
  using namespace std::string_view_literals;
  // Every pack has a LICENSES.txt. A zip of Tumble 0.1.0 begins with this version, flags, method
  // and date. In a later one, each name is followed by an extra field of dates that holds none.
  if (zip.starts_with("PK\3\4\x14\0\0\x08\x08\0\0\0\x21\0"sv))
    return zip.find("LICENSES.txt") != std::string_view::npos;
  return zip.find("LICENSES.txtUT\1\0\0"sv) != std::string_view::npos;
}

bool is_own_tar(std::string_view tar) {
  constexpr std::size_t block = 512;
  constexpr std::size_t date_place = 136;
  // A long name comes first, in blocks of its own, and the file's dated header follows those.
  const std::size_t header =
      tar.starts_with("././@LongLink") ? (tar.find('\0', block) / block + 1) * block : 0;
  return header < tar.size() && tar.size() - header >= block &&
         tar.substr(header + date_place).starts_with(formatted("{:o}", tar_date));
}

}  // namespace

std::string zip_of(const Files& files) { return archive_of(files, ArchiveFormat::zip, ""); }

std::string tar_of(const Files& files, const std::string& program) {
  return gzip_of(archive_of(files, ArchiveFormat::tar, program));
}

bool is_own_archive(const std::string& bytes) {
  constexpr std::size_t largest_tar = std::size_t{1} << 31U;
  return bytes.starts_with("PK\3\4") ? is_own_zip(bytes)
                                     : is_own_tar(inflate(bytes, largest_tar).value_or(""));
}

}  // namespace tumble::cli
