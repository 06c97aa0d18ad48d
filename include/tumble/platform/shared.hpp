#pragma once

namespace tumble {

/// What became of text that a game asked to share.
enum class Shared {
  /// Through the system's share sheet.
  sent,
  /// There is no share sheet, so it is on the clipboard.
  copied,
  /// The player closed the share sheet.
  cancelled,
  failed,
};

}  // namespace tumble
