#include "breakout/rules/lbreakout.hpp"

#include <set>

#include <tumble/core/error.hpp>

#include "breakout/rules/pieces.hpp"

namespace breakout {
namespace {

using tumble::InputError;

constexpr std::size_t most_levels = 1000;
constexpr std::size_t longest_name = 80;

std::optional<Brick> brick_of(char letter) {
  using enum BrickColor;
  const auto place_in = [letter](std::string_view letters) {
    return static_cast<int>(letters.find(letter));
  };
  if (const int n = place_in("abcv"); n >= 0) return Brick{BrickKind::brick, blue, n + 1, n + 1};
  if (const int n = place_in("xyz"); n >= 0) return Brick{BrickKind::healer, green, n + 1, n + 1};
  if (const int n = place_in("*!E#@"); n >= 0) {
    return Brick{static_cast<BrickKind>(static_cast<int>(BrickKind::bomb) + n)};
  }
  constexpr std::string_view plain = "defghijkFGHIJK";
  constexpr std::array<BrickColor, plain.size()> colors{red,    orange, yellow, green,  blue,
                                                        purple, red,    orange, yellow, green,
                                                        blue,   purple, red,    orange};
  if (const int n = place_in(plain); n >= 0)
    return Brick{.color = colors[static_cast<std::size_t>(n)]};
  return std::nullopt;
}

/// Gives the brick the bonus that an LBreakout letter stands for, or returns false if the letter is
/// not a bonus. A bonus that this game lacks becomes points.
bool give_bonus(Brick& brick, char letter) {
  // These letters are in the order of `Bonus`, starting from `life`.
  constexpr std::string_view ours = "lb+-spm><w";
  constexpr std::string_view lacking = "gf~*Wcdj?!&}{";
  constexpr std::array points{200, 500, 1000, 2000, 5000, 10000};
  const bool digit = letter >= '0' && letter <= '5';
  const std::size_t own = ours.find(letter);
  if (own == std::string_view::npos && !digit && lacking.find(letter) == std::string_view::npos) {
    return false;
  }
  brick.bonus = own == std::string_view::npos ? Bonus::points : static_cast<Bonus>(own + 1);
  brick.points = digit ? points[static_cast<std::size_t>(letter - '0')] : usual_bonus_points;
  return true;
}

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\x1a")));
  return text.substr(0, text.find_last_not_of(" \t\x1a") + 1);
}

/// Cuts a name down to `longest_name` bytes, without splitting a UTF-8 character.
std::string shortened(std::string_view name) {
  std::size_t end = std::min(name.size(), longest_name);
  while (end < name.size() && (static_cast<unsigned char>(name[end]) & 0xc0U) == 0x80) --end;
  return std::string{name.substr(0, end)};
}

bool is_heading(std::string_view line, std::string_view heading) {
  line = trimmed(line);
  return std::equal(line.begin(), line.end(), heading.begin(), heading.end(),
                    [](int a, int b) { return (a | 0x20) == (b | 0x20); });
}

class SetReader {
 public:
  SetReader(std::string_view text, const std::string& file) : rest_(text), file_(file) {}

  std::vector<tumble::Level> read() {
    std::vector<tumble::Level> levels;
    skip_blank_lines();
    if (is_heading(peek().substr(0, 8), "Version:")) take();
    for (skip_blank_lines(); !rest_.empty(); skip_blank_lines()) {
      if (!is_heading(peek(), "Level:")) {
        fail(levels.empty()
                 ? "this is neither a level file nor an LBreakout set, which begins with \"Level:\""
                 : "expected \"Level:\" after a level's 18 rows of bonuses");
      }
      if (levels.size() == most_levels)
        fail(tumble::formatted("a set has at most {} levels", most_levels));
      auto level = read_level();
      if (level) {
        levels.push_back(std::move(*level));
      } else if (levels.empty()) {
        fail("the file ends in the middle of its first level");
      } else {
        warn(tumble::formatted("the file ends in the middle of level {}, which is left out",
                               levels.size() + 1));
      }
    }
    if (levels.empty()) fail("there is no level in this set");
    return levels;
  }

 private:
  std::string_view peek() const { return rest_.substr(0, rest_.find('\n')); }

  std::string_view take() {
    const std::string_view line = peek();
    rest_.remove_prefix(std::min(rest_.size(), line.size() + 1));
    line_ += rest_.empty() ? 0 : 1;
    return line;
  }

  void skip_blank_lines() {
    while (!rest_.empty() && trimmed(peek()).empty()) take();
  }

  [[noreturn]] void fail(std::string_view cause) const {
    throw InputError("{}:{}: {}", file_, line_, cause);
  }
  void warn(std::string_view cause) const {
    tumble::warn(tumble::formatted("{}:{}: {}", file_, line_, cause));
  }

  /// Reads one level, or returns nothing if the file ends in the middle of it.
  std::optional<tumble::Level> read_level() {
    take();
    tumble::Level level{.game = rules().name, .rows = rows};
    level.author = shortened(trimmed(take()));
    level.title = shortened(trimmed(take()));
    Layout layout;
    const bool whole =
        read_grid("Bricks:", "brick",
                  [&](std::size_t cell, char letter) {
                    return (layout[cell] = brick_of(letter)).has_value();
                  }) &&
        read_grid("Bonus:", "bonus", [&](std::size_t cell, char letter) {
          // Where nothing can break, a bonus would never fall.
          auto& brick = layout[cell];
          return !brick || brick->kind == BrickKind::steel || give_bonus(*brick, letter);
        });
    if (!whole) return std::nullopt;
    level.pieces = pieces_of(layout);
    return level;
  }

  /// Reads a heading and its grid, and returns false if the file ends first. `use(cell, letter)` is
  /// called for each cell that is not empty, and returns false for a letter that it does not know.
  template <class Use>
  bool read_grid(std::string_view heading, std::string_view noun, Use use) {
    skip_blank_lines();
    if (rest_.empty()) return false;
    if (!is_heading(peek(), heading)) fail(tumble::formatted("expected \"{}\"", heading));
    take();
    for (std::size_t row = rows; row-- > 0; take()) {
      if (rest_.empty()) return false;
      const std::string_view line = peek();
      if (is_heading(line, "Bonus:") || is_heading(line, "Level:")) {
        fail(tumble::formatted("\"{}\" has {} rows, and needs {}", heading, rows - 1 - row, rows));
      }
      for (std::size_t x = 0; x < std::min<std::size_t>(columns, line.size()); ++x) {
        const char letter = line[x];
        if (letter == '.' || letter == ' ' || letter == '\t' || use(row * columns + x, letter))
          continue;
        if (unknown_.insert(letter).second) {
          warn(tumble::formatted("column {} has an unknown {}; such cells are left empty", x + 1,
                                 noun));
        }
      }
    }
    return true;
  }

  std::string_view rest_;
  const std::string& file_;
  int line_ = 1;
  std::set<char> unknown_;
};

}  // namespace

std::vector<tumble::Level> read_lbreakout(std::string_view text, const std::string& file) {
  return SetReader{text, file}.read();
}

}  // namespace breakout
