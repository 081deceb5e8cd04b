#include "print/fonts.hpp"

#include <fontconfig/fontconfig.h>
#include <pango/pangofc-font.h>
#include <pango/pangofc-fontmap.h>

#include <span>

#include "draw/characters.hpp"
#include "print/canvases.hpp"

#ifdef PENCILMARK_SANITIZED
/// Fontconfig keeps offsets in place of pointers, so what it still holds looks lost to LeakSanitizer.
extern "C" const char* __lsan_default_suppressions() { return "leak:libfontconfig\n"; }
extern "C" const char* __lsan_default_options() { return "print_suppressions=0"; }
#endif

namespace pencilmark::print {
namespace {

/// The family that a font file is given, so that no installed font of its own family takes its place.
constexpr const char* kFileFamily = "Pencilmark font file";

const FcChar8* fc_text(const char* text) { return reinterpret_cast<const FcChar8*>(text); }

void add_file(FcConfig* config, const std::string& path) {
  // Given a folder, Fontconfig would take every font in it.
  if (g_file_test(path.c_str(), G_FILE_TEST_IS_REGULAR) == FALSE) return;
  if (FcConfigAppFontAddFile(config, fc_text(path.c_str())) == FcFalse) return;
  const FcFontSet* added = FcConfigGetFonts(config, FcSetApplication);
  for (FcPattern* font : std::span(added->fonts, added->nfont)) {
    FcPatternDel(font, FC_FAMILY);
    FcPatternDel(font, FC_FAMILYLANG);
    FcPatternAddString(font, FC_FAMILY, fc_text(kFileFamily));
  }
}

/// Fontconfig always offers some font, so this is how a missing one shows.
bool belongs_to(PangoFont* font, const std::string& family) {
  FcChar8* name = nullptr;
  const FcPattern* pattern = pango_fc_font_get_pattern(reinterpret_cast<PangoFcFont*>(font));
  for (int i = 0; FcPatternGetString(pattern, FC_FAMILY, i, &name) == FcResultMatch; ++i) {
    if (FcStrCmpIgnoreCase(name, fc_text(family.c_str())) == 0) return true;
  }
  return false;
}

bool is_generic(const std::string& family) {
  for (const char* generic : {"serif", "sans", "sans-serif", "monospace"}) {
    if (g_ascii_strcasecmp(family.c_str(), generic) == 0) return true;
  }
  return false;
}

Owned<PangoContext, g_object_unref> context_for(FcConfig* config) {
  const Owned<PangoFontMap, g_object_unref> map(pango_cairo_font_map_new_for_font_type(CAIRO_FONT_TYPE_FT));
  pango_fc_font_map_set_config(reinterpret_cast<PangoFcFontMap*>(map.get()), config);
  Owned<PangoContext, g_object_unref> context(pango_font_map_create_context(map.get()));
  // Neither the desktop's settings nor the locale may change the bytes.
  const Owned<cairo_font_options_t, cairo_font_options_destroy> options(cairo_font_options_create());
  cairo_font_options_set_antialias(options.get(), CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style(options.get(), CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options.get(), CAIRO_HINT_METRICS_OFF);
  pango_cairo_context_set_font_options(context.get(), options.get());
  pango_context_set_round_glyph_positions(context.get(), FALSE);
  pango_context_set_language(context.get(), pango_language_from_string("en"));
  return context;
}

std::optional<char32_t> missing_character(const PangoLayoutLine& line) {
  for (const GSList* run = line.runs; run != nullptr; run = run->next) {
    const PangoGlyphString& glyphs = *static_cast<PangoLayoutRun*>(run->data)->glyphs;
    for (const PangoGlyphInfo& each : std::span(glyphs.glyphs, glyphs.num_glyphs)) {
      if ((each.glyph & PANGO_GLYPH_UNKNOWN_FLAG) != 0) return each.glyph & ~PANGO_GLYPH_UNKNOWN_FLAG;
    }
  }
  return std::nullopt;
}

}  // namespace

Result<Fonts> Fonts::open(const std::string& font) {
  const bool file = names_font_file(font);
  const Error missing =
      Error::of(file ? Code::io : Code::usage,
                file           ? "cannot read '" + font + "' as a TrueType or OpenType font"
                : font.empty() ? "the font 'DejaVu Sans' is not installed, nor is any other"
                               : "the font '" + font + "' is not installed; fc-list shows those that are");
  const Owned<FcConfig, FcConfigDestroy> config(FcInitLoadConfigAndFonts());
  if (!config) return Error::of(Code::io, "Fontconfig cannot list the fonts");
  if (file) add_file(config.get(), font);
  const auto has_fonts = [&](FcSetName name) {
    const FcFontSet* set = FcConfigGetFonts(config.get(), name);
    return set != nullptr && set->nfont > 0;
  };
  if (!has_fonts(file ? FcSetApplication : FcSetSystem)) return missing;

  Fonts fonts;
  fonts.context_ = context_for(config.get());
  const std::string family = file ? kFileFamily : font.empty() ? "DejaVu Sans,sans-serif" : font;
  for (const bool bold : {false, true}) {
    PangoFontDescription* face = pango_font_description_new();
    fonts.faces_.at(bold).reset(face);
    pango_font_description_set_family(face, family.c_str());
    pango_font_description_set_weight(face, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
    pango_font_description_set_absolute_size(face, kSize * PANGO_SCALE);
  }
  const Owned<PangoFont, g_object_unref> found(
      pango_context_load_font(fonts.context_.get(), fonts.faces_[0].get()));
  if (!found || !(font.empty() || is_generic(family) || belongs_to(found.get(), family))) return missing;
  return fonts;
}

Result<PangoLayoutLine*> Fonts::shape(const std::string& utf8, bool bold) {
  if (shaped_.size() > 256) shaped_.clear();
  auto& layout = shaped_[{utf8, bold}];
  if (!layout) {
    layout.reset(pango_layout_new(context_.get()));
    pango_layout_set_font_description(layout.get(), faces_.at(bold).get());
    pango_layout_set_text(layout.get(), utf8.data(), static_cast<int>(utf8.size()));
  }
  PangoLayoutLine* line = pango_layout_get_line_readonly(layout.get(), 0);
  if (const std::optional<char32_t> code = missing_character(*line)) {
    return Error::of(Code::unsupported, "no installed font has " + drawing::code_name(*code) + ", which '" +
                                            utf8 +
                                            "' needs; install one that does, or name its file as the font");
  }
  return line;
}

}  // namespace pencilmark::print
