#pragma once

#include <QImage>

#include <string>

namespace bingo::ui {

/// Pictures as a match keeps them: PNG or JPEG, in Base64.
namespace pictures {

/// Scaled down to what printing needs. Throws an Error if the file is no picture, or is too large to read.
[[nodiscard]] std::string read(const QString& path);
/// Null if there is none. The same picture comes back as the same QImage, which a PDF then holds once.
[[nodiscard]] QImage decode(const std::string& kept);

} // namespace pictures

} // namespace bingo::ui
