"""What is drawn to a texture after frames have been drawn in a real window."""

from display import OnDisplay
from tool import ToolTest, share_unlike

CROWD = """local game = tumble.game { size = { 300, 300 }, background = "#000000" }
game:scene("crowd", function(scene)
  for i = 0, 1499 do
    scene:rect { size = { 4, 4 }, at = { 10 + i % 50 * 5, 10 + i // 50 * 5 }, color = "#ffffff" }
  end
end)
"""


class WindowTest(OnDisplay, ToolTest):
    def test_a_screenshot_of_one_draw_call_is_the_same_as_with_no_window(self):
        self.write("crowd.lua", CROWD)
        for name, flags in (("window.png", []), ("none.png", ["--headless"])):
            result = self.run_tool("run", "crowd.lua", "--ticks", 5, "--screenshot", name, *flags)
            self.assertEqual(result.returncode, 0, result.stderr)
        self.assertEqual(share_unlike(self.folder / "window.png", self.folder / "none.png", 2), 0)
