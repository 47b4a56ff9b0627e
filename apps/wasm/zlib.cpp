// The parts of zlib that the engine calls, done by the page's own library, which the worker passes
// in as `Module.zlib`. Emscripten's port of zlib would have to be downloaded during the build.

#include <emscripten/val.h>
#include <zlib.h>

namespace {

using emscripten::typed_memory_view;
using emscripten::val;

// The page's functions give undefined for bad data.
int transform(const char* name, Bytef* out, uLongf* room, const Bytef* in, uLong size) {
  const val result =
      val::module_property("zlib").call<val>(name, typed_memory_view(size, in), *room);
  if (result.isUndefined() || result["length"].as<uLong>() > *room) return Z_DATA_ERROR;
  *room = result["length"].as<uLong>();
  val(typed_memory_view(*room, out)).call<void>("set", result);
  return Z_OK;
}

}  // namespace

int uncompress(Bytef* out, uLongf* room, const Bytef* in, uLong size) {
  return transform("uncompress", out, room, in, size);
}

int compress2(Bytef* out, uLongf* room, const Bytef* in, uLong size, int /*level*/) {
  return transform("compress", out, room, in, size);
}

uLong compressBound(uLong size) {
  return 2 * size + 64;
}

// The engine never goes on from an earlier checksum.
uLong crc32(uLong /*before*/, const Bytef* bytes, uInt size) {
  return val::module_property("zlib").call<uLong>("crc32", typed_memory_view(size, bytes));
}
