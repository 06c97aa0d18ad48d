#pragma once

#include <string>
#include <string_view>

#include <tumble/levels/rules.hpp>

/// A link holds a level and its proof as one line of text. So that old links keep their meaning,
/// add new pieces, fields, choices and moves only at the ends of a game's lists. Do not change a
/// field's `initial` or `step`, or a piece type's `size`. An unset `initial` means `min`, so set
/// `initial` before lowering `min`.
namespace tumble {

/// The greatest length of a link in characters, including its address.
inline constexpr int longest_link = 2000;

/// Returns the link to a level: `address#code`, or with no address the bare code, which is letters
/// and digits. It is an `InputError` if the link would be longer than `longest_link`, or if the
/// proof's last move comes after 10 minutes.
std::string write_link(const Level& level, const Rules& rules, std::string_view address = {});

/// Returns how many characters the link to a level has to spare. The result is negative if
/// `write_link` would refuse the level.
int room_in_link(const Level& level, const Rules& rules, std::string_view address = {});

/// Returns the name of the game that a link is for. The link may have other text around it. A link
/// that is damaged or too new is an `InputError`, in words for the player.
std::string game_of_link(std::string_view text);

/// Returns the level in a link, without verifying its proof. The link may have other text around
/// it. A link that is damaged, too new or for another game, or that holds what no level file could,
/// is an `InputError`, in words for the player.
Level read_link(std::string_view text, const Rules& rules);

/// Returns whether the text looks like a link to a level, even a damaged one.
bool is_like_link(std::string_view text);

}  // namespace tumble
