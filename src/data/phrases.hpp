#pragma once

#include <map>
#include <string>
#include <vector>

#include <tumble/data/value.hpp>

namespace tumble {

/// A table that translates a game's text into another language, as `Game::set_phrases` describes.
class Phrases {
 public:
  Phrases() = default;
  /// Throws an `InputError` if a translation is not a string, or names a placeholder that its
  /// phrase lacks.
  explicit Phrases(const Value& table);

  bool empty() const { return whole_.empty() && patterns_.empty(); }
  std::string translate(std::string_view text, int depth = 0) const;

 private:
  /// A placeholder in a translation: which gap of the phrase fills it, and the text that follows
  /// it.
  struct Filling {
    std::size_t gap;
    bool is_translated;
    std::string after;
  };
  struct Pattern {
    /// The phrase's literal text before, between and after its `{}` gaps.
    std::vector<std::string> words;
    std::string start;
    std::vector<Filling> fillings;
  };
  static Pattern pattern_of(std::string_view phrase, std::string_view translation);

  std::map<std::string, std::string, std::less<>> whole_;
  /// The phrases that have gaps. Those with the most literal text come first, as they are the most
  /// specific.
  std::vector<Pattern> patterns_;
};

}  // namespace tumble
