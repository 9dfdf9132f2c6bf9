#pragma once

#include "core/model/picture.h"
#include "core/web/http_server.h"

#include <map>
#include <optional>

namespace bingo::web {

/// A file of `resources` that is compiled in, such as "web/page.css". Empty if there is none.
[[nodiscard]] std::string_view builtIn(std::string_view name);

/// All that can be fetched besides events: the pages' own files, and the pictures that some phone has been told of.
/// Nothing comes from the disk.
class Shelf {
public:
    Shelf();

    /// These return its path; none for no picture.
    std::string add(const Picture& picture);
    std::string addDrawing(std::string svg);

    [[nodiscard]] std::optional<HttpResponse> find(const std::string& path) const;

private:
    std::map<std::string, HttpResponse> m_files;
};

} // namespace bingo::web
