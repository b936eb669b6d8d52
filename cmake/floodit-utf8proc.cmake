# Defines floodit::utf8proc, which the static library needs wherever it is linked.
find_library(UTF8PROC_LIBRARY utf8proc)
if(UTF8PROC_LIBRARY AND NOT TARGET floodit::utf8proc)
  add_library(floodit::utf8proc INTERFACE IMPORTED GLOBAL)
  set_target_properties(floodit::utf8proc PROPERTIES INTERFACE_LINK_LIBRARIES ${UTF8PROC_LIBRARY})
endif()
