#include "ui/parts/look/ready_designs.h"

#include "ui/document/translation.h"

#include <QColor>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <map>

namespace bingo::ui {
namespace {

QJsonObject designFile(const QString& name)
{
    QFile file(":/designs/" + name + ".json");
    return file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
}

Design designIn(const QJsonObject& file, const QString& name)
{
    const auto colour = [&file](const char* key) { return QColor(file[key].toString()).rgb() & RGB_MASK; };
    Design design{.name = name.toStdString(),
                  .page = colour("page"),
                  .accent = colour("accent"),
                  .second = colour("second"),
                  .cell = colour("cell"),
                  .text = colour("text"),
                  .corner = file["corner"].toInt(),
                  .gap = file["gap"].toInt(),
                  .line = file["line"].toInt(),
                  .isSolid = file["solid"].toBool(),
                  .isLargePrint = file["largePrint"].toBool(),
                  .cardsOnPage = file["cardsOnPage"].toInt()};
    for (const QJsonArray fonts = file["fonts"].toArray(); const auto& family : fonts)
        design.fonts.push_back(family.toString().toStdString());
    return design;
}

} // namespace

std::vector<ReadyDesign> readyDesigns()
{
    const QString language = QLocale::languageToCode(Translation::current());
    std::multimap<int, ReadyDesign> ordered;
    for (const QFileInfo& entry : QDir(":/designs").entryInfoList({"*.json"})) {
        const QJsonObject file = designFile(entry.baseName());
        const QString title = file["title"][language].toString(file["title"]["en"].toString());
        ordered.emplace(file["order"].toInt(), ReadyDesign{title, designIn(file, entry.baseName())});
    }
    std::vector<ReadyDesign> designs;
    designs.reserve(ordered.size());
    for (auto& [order, design] : ordered)
        designs.push_back(std::move(design));
    return designs;
}

Design readyDesign(const QString& name)
{
    return designIn(designFile(name), name);
}

Design designOf(const Event& event)
{
    return event.design ? *event.design : readyDesign("classic");
}

} // namespace bingo::ui
