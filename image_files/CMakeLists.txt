find_package(PNG REQUIRED)
find_package(JPEG REQUIRED)
find_package(GIF 5.2 REQUIRED)
find_path(WEBP_INCLUDE_DIR webp/demux.h REQUIRED)
find_path(LCMS2_INCLUDE_DIR lcms2.h REQUIRED)
include(${PROJECT_SOURCE_DIR}/cmake/floodit-image-libraries.cmake)

add_library(floodit_image_files STATIC)
floodit_add_group(floodit_image_files image_files 2 .)
add_library(floodit::image_files ALIAS floodit_image_files)
set_target_properties(floodit_image_files PROPERTIES EXPORT_NAME image_files)
target_include_directories(floodit_image_files SYSTEM PRIVATE ${WEBP_INCLUDE_DIR} ${LCMS2_INCLUDE_DIR})
target_link_libraries(floodit_image_files
  PUBLIC floodit::floodit PRIVATE PNG::PNG JPEG::JPEG GIF::GIF floodit::image_libraries)
