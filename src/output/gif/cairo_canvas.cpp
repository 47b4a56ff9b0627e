#include "output/gif/cairo_canvas.hpp"

#include <cairo/cairo-pdf.h>
#include <cairo/cairo.h>

#include <cmath>
#include <memory>

#include "platform/shared_library.hpp"
#include "text/strings.hpp"

#define CAIRO(name) CAROM_LOADED(CAROM_CAIRO_LIBRARY, cairo_##name)

namespace carom {
namespace {

class CairoCanvas {
 public:
  // It takes over the surface.
  CairoCanvas(cairo_surface_t* surface, Theme theme, Locale locale)
      : theme_(theme), locale_(locale) {
    cairo_ = CAIRO(create)(surface);
    CAIRO(surface_destroy)(surface);
    CAIRO(set_line_cap)(cairo_, CAIRO_LINE_CAP_ROUND);
    CAIRO(set_line_join)(cairo_, CAIRO_LINE_JOIN_ROUND);
    // Coloured fringes suit one kind of screen only, and use up the palette.
    cairo_font_options_t* options = CAIRO(font_options_create)();
    CAIRO(font_options_set_antialias)(options, CAIRO_ANTIALIAS_GRAY);
    CAIRO(set_font_options)(cairo_, options);
    CAIRO(font_options_destroy)(options);
  }
  CairoCanvas(const CairoCanvas&) = delete;
  CairoCanvas& operator=(const CairoCanvas&) = delete;
  ~CairoCanvas() { destroy_(cairo_); }

  void end_page() { CAIRO(show_page)(cairo_); }

  void draw(const Layer& layer, const SpriteSheet& sheet) {
    CAIRO(save)(cairo_);
    CAIRO(translate)(cairo_, layer.origin.x, layer.origin.y);
    CAIRO(scale)(cairo_, layer.scale, layer.scale);
    if (layer.clip) {
      trace(Path().box(layer.clip->corner, layer.clip->size));
      CAIRO(clip)(cairo_);
    }
    for (const auto& [sprite, at] : layer.stamps) {
      CAIRO(translate)(cairo_, at.x, at.y);
      for (const Shape& shape : sheet.sprites()[sprite].shapes) draw(shape);
      for (const Label& label : sheet.sprites()[sprite].labels) draw(label);
      CAIRO(translate)(cairo_, -at.x, -at.y);
    }
    for (const Label& label : layer.labels) draw(label);
    CAIRO(restore)(cairo_);
    if (CAIRO(status)(cairo_) != CAIRO_STATUS_SUCCESS) {
      throw Failure({"cannot draw the picture: {}",
                     std::string(CAIRO(status_to_string)(CAIRO(status)(cairo_)))});
    }
  }

 private:
  void use(Paint paint, double opacity) {
    const std::uint32_t rgb = swatch_of(paint).in(theme_);
    CAIRO(set_source_rgba)
    (cairo_, (rgb >> 16) / 255.0, (rgb >> 8 & 255) / 255.0, (rgb & 255) / 255.0, opacity);
  }

  void trace(const Path& path) {
    CAIRO(new_path)(cairo_);
    for (const Path::Segment& segment : path.segments()) {
      const auto [a, b, c] = segment.points;
      switch (segment.command) {
        case 'M':
          CAIRO(move_to)(cairo_, a.x, a.y);
          break;
        case 'L':
          CAIRO(line_to)(cairo_, a.x, a.y);
          break;
        case 'C':
          CAIRO(curve_to)(cairo_, a.x, a.y, b.x, b.y, c.x, c.y);
          break;
        default:
          CAIRO(close_path)(cairo_);
      }
    }
  }

  void draw(const Shape& shape) {
    use(shape.paint, shape.opacity);
    trace(shape.path);
    CAIRO(set_line_width)(cairo_, shape.line_width);
    (shape.line_width == 0 ? CAIRO(fill) : CAIRO(stroke))(cairo_);
  }

  void use_font(const char* family, bool bold) {
    CAIRO(select_font_face)
    (cairo_, family, CAIRO_FONT_SLANT_NORMAL,
     bold ? CAIRO_FONT_WEIGHT_BOLD : CAIRO_FONT_WEIGHT_NORMAL);
  }

  bool font_has_hangul() {
    cairo_glyph_t glyph{};
    cairo_glyph_t* glyphs = &glyph;
    int count = 1;
    CAIRO(scaled_font_text_to_glyphs)
    (CAIRO(get_scaled_font)(cairo_), 0, 0, "한", -1, &glyphs, &count, nullptr, nullptr, nullptr);
    return glyph.index != 0;
  }

  // cairo draws a text in one font, with empty boxes for what that lacks.
  void use_font_for(const Label& label) {
    const bool is_ascii = first_beyond_ascii(label.text) == label.text.size();
    for (const char* family :
         {"sans-serif", "Noto Sans CJK KR", "NanumGothic", "Apple SD Gothic Neo"}) {
      use_font(family, label.bold);
      if (is_ascii || font_has_hangul()) return;
    }
    if (locale_ != Locale::kKorean) return use_font("sans-serif", label.bold);
    throw Failure(
        "a GIF or PDF in Korean needs a font, such as fonts-nanum; install one, or use --lang en");
  }

  void draw(const Label& label) {
    constexpr std::array kShareBeforeAnchor{0.5, 0.0, 1.0};
    use(label.paint, 1);
    use_font_for(label);
    CAIRO(set_font_size)(cairo_, label.size);
    cairo_text_extents_t extents{};
    CAIRO(text_extents)(cairo_, label.text.c_str(), &extents);
    const double before = extents.x_advance * kShareBeforeAnchor[static_cast<int>(label.anchor)];
    CAIRO(move_to)(cairo_, label.at.x - before, label.baseline());
    CAIRO(show_text)(cairo_, label.text.c_str());
  }

  decltype(&cairo_destroy) destroy_ = CAIRO(destroy);  // loaded early: a destructor cannot throw
  Theme theme_;
  Locale locale_;
  cairo_t* cairo_;
};

}  // namespace

Pixels rasterise(const Drawing& drawing, const SpriteSheet& sheet, Theme theme) {
  Pixels pixels(static_cast<int>(std::ceil(drawing.size.y)),
                static_cast<int>(std::ceil(drawing.size.x)), swatch_of(Paint::kPage).in(theme));
  {
    CairoCanvas canvas(CAIRO(image_surface_create_for_data)(
                           reinterpret_cast<unsigned char*>(&pixels[{0, 0}]), CAIRO_FORMAT_RGB24,
                           pixels.cols(), pixels.rows(), 4 * pixels.cols()),
                       theme, sheet.locale());
    for (const Layer& layer : drawing.layers) canvas.draw(layer, sheet);
  }
  return pixels.map([](std::uint32_t pixel) { return pixel & 0xFFFFFF; });
}

std::string booklet_pdf(const Booklet& booklet, Locale locale) {
  const auto append = [](void* pdf, const unsigned char* bytes, unsigned size) noexcept {
    static_cast<std::string*>(pdf)->append(reinterpret_cast<const char*>(bytes), size);
    return CAIRO_STATUS_SUCCESS;
  };
  std::string pdf;
  {
    CairoCanvas canvas(CAIRO(pdf_surface_create_for_stream)(append, &pdf, booklet.page_size().x,
                                                            booklet.page_size().y),
                       Theme::kPrint, locale);
    for (const Booklet::Page& page : booklet.pages()) {
      for (const auto& [drawing, sheet] : page) {
        for (const Layer& layer : drawing.layers) canvas.draw(layer, *sheet);
      }
      canvas.end_page();
    }
  }
  return pdf;
}

}  // namespace carom
