# Copies core/read's stb_image.h. Before 2.28 it takes the first 0xFF in what some cameras write
# after a JPEG's scan for a marker, and fails; the copy goes on to a real one.
file(READ "${PROJECT_BINARY_DIR}/stb/stb_image.h" stb_source)
string(REGEX REPLACE "(j->marker = stbi__get8\\(j->s\\);[ \r\n]*)break;"
  "\\1if (j->marker == 255) --j->s->img_buffer; else if (j->marker >= 0xC0 && !STBI__RESTART(j->marker)) break;"
  stb_source "${stb_source}")
file(CONFIGURE OUTPUT stb/stb_image.h CONTENT "@stb_source@" @ONLY)
