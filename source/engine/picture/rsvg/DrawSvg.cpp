#include "engine/picture/detail/Decoders.h"

#include <librsvg/rsvg.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <memory>
#include <string>

namespace ufo {

namespace {

[[noreturn]] void ThrowAndFree(GError* error)
{
    const std::unique_ptr<GError, decltype(&g_error_free)> owned(error, g_error_free);
    const std::string cause = error != nullptr ? error->message : "";
    throw PictureError("is cut short or damaged: {}", cause.substr(0, cause.find('\n')));
}

/// Its own size, or else that of its viewBox, or else what a browser takes.
RsvgRectangle SizeOf(RsvgHandle& svg)
{
    RsvgRectangle size{0, 0, 300, 150};
    double width = 0;
    double height = 0;
    if (rsvg_handle_get_intrinsic_size_in_pixels(&svg, &width, &height) != 0 && width > 0 &&
        height > 0)
        return {0, 0, width, height};
    gboolean hasViewBox = 0;
    RsvgRectangle viewBox{};
    rsvg_handle_get_intrinsic_dimensions(&svg, nullptr, nullptr, nullptr, nullptr, &hasViewBox,
                                         &viewBox);
    if (hasViewBox != 0 && viewBox.width > 0 && viewBox.height > 0)
        size = {0, 0, viewBox.width, viewBox.height};
    return size;
}

} // namespace

Bitmap DrawSvg(std::string_view svg, int longerSide)
{
    // Read from memory it has no address, and librsvg then lets it refer to no file and no host.
    const std::string older = InOlderSvg(svg);
    GError* error = nullptr;
    const std::unique_ptr<RsvgHandle, decltype(&g_object_unref)> handle(
        rsvg_handle_new_from_data(reinterpret_cast<const guint8*>(older.data()), older.size(),
                                  &error),
        g_object_unref);
    if (handle == nullptr)
        ThrowAndFree(error);
    constexpr double kBrowsersDpi = 96;
    rsvg_handle_set_dpi(handle.get(), kBrowsersDpi);

    const RsvgRectangle size = SizeOf(*handle);
    const double scale = longerSide / std::max(size.width, size.height);
    const auto whole = [scale](double length) {
        return std::max(1, static_cast<int>(std::lround(length * scale)));
    };
    Bitmap bitmap{whole(size.width), whole(size.height)};
    bitmap.pixels.resize(static_cast<std::size_t>(bitmap.width) *
                         static_cast<std::size_t>(bitmap.height));

    cairo_surface_t* surface = cairo_image_surface_create_for_data(
        reinterpret_cast<unsigned char*>(bitmap.pixels.data()), CAIRO_FORMAT_ARGB32, bitmap.width,
        bitmap.height, 4 * bitmap.width);
    cairo_t* pen = cairo_create(surface);
    cairo_scale(pen, scale, scale);
    const bool isDrawn = rsvg_handle_render_document(handle.get(), pen, &size, &error) != 0;
    cairo_destroy(pen);
    cairo_surface_destroy(surface);
    if (!isDrawn)
        ThrowAndFree(error);
    return bitmap;
}

} // namespace ufo
