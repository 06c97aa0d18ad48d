#include <memory>

#include <libdeflate.h>

#include <tumble/core/error.hpp>

#include "cli/pack/pack.hpp"
#include "data/compression.hpp"

// The same files always give the same bytes, so every date is fixed.
namespace tumble::cli {
namespace {

constexpr std::size_t tar_date_place = 136;
constexpr std::string_view tar_date = "14000000000";

std::string compressed(const std::string& bytes, decltype(&libdeflate_gzip_compress) compress) {
  constexpr std::size_t large = std::size_t{32} << 20U;
  const int level = bytes.size() < large ? 9 : 1;
  const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)> compressor{
      libdeflate_alloc_compressor(level), libdeflate_free_compressor};
  std::string out(libdeflate_gzip_compress_bound(compressor.get(), bytes.size()), '\0');
  out.resize(compress(compressor.get(), bytes.data(), bytes.size(), out.data(), out.size()));
  return out;
}

std::string little(std::size_t value, unsigned size) {
  if (std::uint64_t{value} >> (8 * size) != 0)
    throw InputError("an archive holds at most 65,535 files and 4 GiB");
  std::string bytes;
  for (; bytes.size() < size; value >>= 8U) bytes += static_cast<char>(value & 0xffU);
  return bytes;
}

std::string tar_entry(const std::string& name, const std::string& contents, char kind, int mode) {
  constexpr std::size_t block = 512;
  std::string header(block, '\0');
  const auto put = [&header](std::size_t at, const std::string& text) {
    header.replace(at, text.size(), text);
  };
  put(0, name.substr(0, 99));
  put(100, formatted("{:07o}", mode));
  for (const std::size_t owner : {108, 116}) put(owner, "0000000");
  put(124, formatted("{:011o}", contents.size()));
  put(tar_date_place, std::string{tar_date});
  put(148, std::string(8, ' ') + kind);
  put(257, "ustar  ");
  unsigned sum = 0;
  for (const char c : header) sum += static_cast<unsigned char>(c);
  put(148, formatted("{:06o}", sum) + '\0');
  return header + contents + std::string((block - contents.size() % block) % block, '\0');
}

}  // namespace

std::string zip_of(const Files& files) {
  constexpr std::size_t version = 20;
  constexpr std::size_t names_in_utf8 = 0x800;
  constexpr std::size_t deflated = 8;
  constexpr std::size_t first_of_1980 = 0x21;
  constexpr std::size_t made_on_unix = 0x300;
  constexpr std::size_t plain_file = 0100644;
  std::string zip;
  std::string directory;
  for (const auto& [name, contents] : files) {
    const std::string packed = compressed(contents, libdeflate_deflate_compress);
    const std::string fields = little(version, 2) + little(names_in_utf8, 2) + little(deflated, 2) +
                               little(0, 2) + little(first_of_1980, 2) +
                               little(crc32(contents), 4) + little(packed.size(), 4) +
                               little(contents.size(), 4) + little(name.size(), 2) + little(0, 2);
    directory +=
        formatted("PK\1\2{}{}{}{}{}{}", little(made_on_unix + version, 2), fields,
                  std::string(8, '\0'), little(plain_file, 2), little(zip.size(), 4), name);
    zip.append("PK\3\4").append(fields).append(name).append(packed);
  }
  const std::string count = little(files.size(), 2);
  return zip + directory + "PK\5\6" + little(0, 4) + count + count + little(directory.size(), 4) +
         little(zip.size(), 4) + little(0, 2);
}

std::string tar_of(const Files& files, const std::string& program) {
  std::string tar;
  for (const auto& [name, contents] : files) {
    if (name.size() > 99) tar += tar_entry("././@LongLink", name + '\0', 'L', 0644);
    tar += tar_entry(name, contents, '0', name == program ? 0755 : 0644);
  }
  return compressed(tar + std::string(1024, '\0'), libdeflate_gzip_compress);
}

bool is_own_archive(const std::string& bytes) {
  // A zip's first bytes are its version, flags, method and date, and ours has a LICENSES.txt.
  constexpr std::size_t zip_start = 14;
  constexpr std::size_t largest_tar = std::size_t{1} << 31U;
  if (bytes.starts_with(zip_of({{"a", ""}}).substr(0, zip_start)))
    return bytes.find("LICENSES.txt") != std::string::npos;
  const std::string tar = inflate(bytes, largest_tar).value_or("");
  return tar.size() > tar_date_place && tar.compare(tar_date_place, tar_date.size(), tar_date) == 0;
}

}  // namespace tumble::cli
