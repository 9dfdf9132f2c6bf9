#include "core/web/shelf.h"

#include <fmt/core.h>
#include <sodium/utils.h>

#include <array>

namespace bingo::web {
namespace {

struct BuiltIn {
    std::string_view name;
    std::string_view text;
};

constexpr auto builtInFiles = std::to_array<BuiltIn>({
#include "web_files.inc"
});

std::string_view typeOf(std::string_view name)
{
    if (name.ends_with(".html"))
        return "text/html; charset=utf-8";
    if (name.ends_with(".svg"))
        return "image/svg+xml";
    return name.ends_with(".css") ? "text/css; charset=utf-8" : "text/javascript; charset=utf-8";
}

std::string bytesOf(std::string_view base64)
{
    std::string bytes(base64.size(), '\0');
    std::size_t size = 0;
    sodium_base642bin(reinterpret_cast<unsigned char*>(bytes.data()), bytes.size(), base64.data(), base64.size(),
                      "\r\n", &size, nullptr, sodium_base64_VARIANT_ORIGINAL);
    bytes.resize(size);
    return bytes;
}

} // namespace

std::string_view builtIn(std::string_view name)
{
    const auto* file = std::ranges::find(builtInFiles, name, &BuiltIn::name);
    return file != builtInFiles.end() ? file->text : std::string_view();
}

Shelf::Shelf()
{
    for (const auto& [name, text] : builtInFiles) {
        if (!name.starts_with("designs/"))
            m_files['/' + std::string(name)] = {200, typeOf(name), std::make_shared<const std::string>(text)};
    }
}

std::string Shelf::add(const Picture& picture)
{
    if (picture.empty())
        return {};
    std::string path = fmt::format("/picture/{:x}", picture.key());
    if (!m_files.contains(path))
        m_files[path] = {200, picture.base64().starts_with("/9j/") ? "image/jpeg" : "image/png",
                         std::make_shared<const std::string>(bytesOf(picture.base64())), true};
    return path;
}

std::string Shelf::addDrawing(std::string svg)
{
    std::string path = fmt::format("/picture/{:x}.svg", std::hash<std::string>()(svg));
    m_files.try_emplace(path,
                        HttpResponse{200, typeOf(path), std::make_shared<const std::string>(std::move(svg)), true});
    return path;
}

std::optional<HttpResponse> Shelf::find(const std::string& path) const
{
    const auto file = m_files.find(path);
    return file != m_files.end() ? std::optional(file->second) : std::nullopt;
}

} // namespace bingo::web
