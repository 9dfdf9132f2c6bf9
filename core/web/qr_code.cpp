#include "core/web/qr_code.h"

#include <fmt/core.h>
#include <qrcodegen/qrcodegen.hpp>

namespace bingo::web {

QrCode::QrCode(const std::string& text)
{
    constexpr int margin = 4;
    const auto code = qrcodegen::QrCode::encodeText(text.c_str(), qrcodegen::QrCode::Ecc::MEDIUM);
    side = code.getSize() + 2 * margin;
    for (int y = 0; y < code.getSize(); ++y) {
        for (int x = 0; x < code.getSize(); ++x) {
            if (code.getModule(x, y))
                darkModules.push_back({x + margin, y + margin});
        }
    }
}

std::string QrCode::svg() const
{
    std::string path;
    for (const auto [x, y] : darkModules)
        path += fmt::format("M{} {}h1v1h-1z", x, y);
    return fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {0} {0}" shape-rendering="crispEdges">)"
                       R"(<rect width="{0}" height="{0}" fill="#fff"/><path d="{1}"/></svg>)",
                       side, path);
}

} // namespace bingo::web
