// Everything that floodit offers. examples/solve.cpp shows it in use.
#pragma once

#include <floodit/assess.hpp>
#include <floodit/batch.hpp>
#include <floodit/board.hpp>
#include <floodit/coach.hpp>
#include <floodit/convert.hpp>
#include <floodit/error.hpp>
#include <floodit/formats.hpp>
#include <floodit/game.hpp>
#include <floodit/generate.hpp>
#include <floodit/grade.hpp>
#include <floodit/image.hpp>
#include <floodit/json.hpp>
#include <floodit/palette.hpp>
#include <floodit/position.hpp>
#include <floodit/proof.hpp>
#include <floodit/render.hpp>
#include <floodit/screenshot.hpp>
#include <floodit/solve.hpp>
#include <floodit/verify.hpp>
