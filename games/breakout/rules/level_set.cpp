#include "breakout/rules/level_set.hpp"

#include <tumble/core/text.hpp>
#include <tumble/levels/level_file.hpp>

#include "breakout/rules/lbreakout.hpp"
#include "breakout/rules/pieces.hpp"

namespace breakout {

std::vector<tumble::Level> read_level_set(std::string_view bytes, const std::string& file) {
  const std::string text = tumble::decode_text(bytes, file);
  const std::size_t first = text.find_first_not_of(" \t\n");
  const bool json = first == std::string::npos || text[first] == '{' || text[first] == '/';
  return json ? std::vector{tumble::read_level(text, file, rules())} : read_lbreakout(text, file);
}

std::vector<tumble::Level> own_levels() {
  std::vector<tumble::Level> levels;
  for (const auto& [name, bytes] : level_files()) {
    const std::string text{bytes.begin(), bytes.end()};
    levels.push_back(tumble::read_level(text, std::string{name}, rules()));
  }
  return levels;
}

}  // namespace breakout
