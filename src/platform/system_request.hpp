#pragma once

#include <string>

namespace tumble::platform {

/// Something that the system is asked to do for the player. A `shared` event tells how it went.
struct SystemRequest {
  /// web/shared/system_request.js has the same list.
  enum Kind {
    /// Offers the share sheet, or else copies.
    share,
    copy,
    /// Puts a file among the player's downloads, and never over another.
    download,
    /// These two fetch the clipboard's text, or a file that the player picks, as a `link` event.
    /// They are answered only if they fail.
    paste,
    pick_file,
    /// Goes to full screen, or back. It is never answered.
    full_screen,
  };

  Kind kind = share;
  std::string contents{};
  /// Of a download, or the title of what is shared.
  std::string name{};
  /// To share with it: a camera's image, which is a PNG by the time that the window has it.
  std::string picture{};
};

/// Whether a `share` has any use for a picture.
bool shares_pictures();

}  // namespace tumble::platform
