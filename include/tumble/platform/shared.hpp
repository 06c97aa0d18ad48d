#pragma once

namespace tumble {

/// The result of a share, copy or download, which `Game::on_shared` reports.
enum class Shared {
  /// The text went through the system's share sheet, or the file was downloaded.
  sent,
  /// The text is on the clipboard. A share gives this result where there is no share sheet.
  copied,
  /// The player closed the share sheet.
  cancelled,
  /// The system could not carry out the request.
  failed,
};

}  // namespace tumble
