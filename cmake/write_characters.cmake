# Writes every non-ASCII character in FILES to OUTPUT, after a space so that OUTPUT is never empty.
set(characters " ")
foreach(path IN LISTS FILES)
  file(READ ${path} text)
  string(REGEX REPLACE "[\t\r\n -~]" "" text "${text}")
  string(APPEND characters "${text}")
endforeach()
file(WRITE ${OUTPUT} "${characters}")
