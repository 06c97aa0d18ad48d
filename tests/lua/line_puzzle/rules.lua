-- Rules whose one pose has a line, which each move makes longer. Two moves win.
return {
  name = "lines",
  grid = { columns = 2, rows = 2 },
  pieces = { { name = "dot" } },
  moves = { { name = "grow" } },
  start = function()
    local line = tumble.point_list()
    return {
      apply = function() line:add { line.count, 7 } end,
      outcome = function() return line.count < 2 and "playing" or "won" end,
      poses = function() return { { lines = { line } } } end,
    }
  end,
}
