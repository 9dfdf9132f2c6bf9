#include "ui/parts/paper/guest_page.h"

#include "ui/document/translation.h"
#include "ui/document/words.h"
#include "ui/parts/look/artwork.h"
#include "ui/parts/look/ready_designs.h"
#include "ui/toolkit/style/contrast.h"
#include "ui/toolkit/style/pictures.h"

#include <QFile>
#include <QLocale>
#include <QPainter>

#include <map>

namespace bingo::ui {
namespace {

QString escaped(std::string_view text)
{
    return toQString(text).toHtmlEscaped();
}

Picture pictureOfArtwork(Artwork part, const CardLook& look)
{
    constexpr int height = 100;
    QImage image(part == Artwork::Free ? height : qRound(height * artworkShape), height,
                 QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    paintArtwork(painter, image.rect(), part, look);
    painter.end();
    return pictures::of(image, image.width());
}

class GuestPage {
public:
    GuestPage(const Cage& cage, const Event& event)
        : m_cage(cage)
        , m_event(event)
        , m_look(designOf(event))
    {
    }

    QString whole(std::span<const CardOnPaper> cards)
    {
        QString body;
        for (const CardOnPaper& card : cards)
            body += section(card);
        const QString background = classOf(m_look.design.background);
        const QString title = joined({toQString(m_event.title), cards.front().name}, " · ").toHtmlEscaped();
        return QString("<!DOCTYPE html>\n<html lang=\"%1\">\n<head>\n<meta charset=\"utf-8\">\n"
                       "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; "
                       "style-src 'unsafe-inline'\">\n"
                       "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                       "<title>%2</title>\n<style>\n%3</style>\n</head>\n<body class=\"%4\">\n%5</body>\n</html>\n")
            .arg(QLocale::languageToCode(Translation::current()), title.isEmpty() ? Words::tr("Bingo") : title, style(),
                 background, body);
    }

private:
    /// Each picture stands once in the style, however many cells show it.
    QString classOf(const Picture& picture)
    {
        return picture.empty() ? QString()
                               : m_pictures.emplace(QString("p%1").arg(picture.key()), picture).first->first;
    }

    QString artwork(Artwork part)
    {
        if (!hasArtwork(m_look.design) || !m_look.design.background.empty())
            return {};
        return QString("<div class=\"art %1\"></div>\n").arg(classOf(pictureOfArtwork(part, m_look)));
    }

    QString section(const CardOnPaper& card)
    {
        const QString logo =
            m_event.logo.empty() ? QString() : QString("<span class=\"logo %1\"></span>").arg(classOf(m_event.logo));
        const QString title = logo + escaped(m_event.title);
        return "<form>\n" + artwork(Artwork::Top) +
               (title.isEmpty() ? title : "<h1 dir=\"auto\">" + title + "</h1>\n") + "<div class=\"grid\">\n" +
               cells(card.card) + "</div>\n<footer><bdi>" + card.name.toHtmlEscaped() + "</bdi><bdi>" +
               card.label.toHtmlEscaped() + "</bdi></footer>\n" + "<p>" +
               Words::tr("Tap a square to mark it. Keep this page open, or the marks are lost.").toHtmlEscaped() +
               " <button type=\"reset\">" + Words::tr("Clear the marks").toHtmlEscaped() + "</button></p>\n" +
               artwork(Artwork::Bottom) + "</form>\n";
    }

    QString cells(const Card& card)
    {
        QStringList boxes;
        for (const QString& letter : m_look.lettersOf(m_cage))
            boxes << "<div class=\"heading\"><span>" + letter.toHtmlEscaped() + "</span></div>";
        const Grid grid = m_cage.format.grid();
        const qsizetype first = boxes.size();
        boxes += QStringList(qsizetype{grid.rows} * grid.columns, "<div class=\"blank\"><span></span></div>");
        const auto columns = m_cage.format.placeInColumns(card.numbers());
        for (const Cell cell : grid.cells()) {
            const auto ball = card.at(cell);
            boxes[first + qsizetype{rowOf(cell)} * grid.columns + columns[cell]] =
                ball ? "<label><input type=\"checkbox\"><span dir=\"auto\">" + contentOf(*ball) + "</span></label>"
                     : QString(m_look.design.freePicture.empty() ? "<div class=\"free\">" : "<div>") +
                           "<span dir=\"auto\">" + freeContent() + "</span></div>";
        }
        return boxes.join('\n') + '\n';
    }

    QString image(const Picture& picture, const QString& meaning)
    {
        return QString("<i class=\"%1\" role=\"img\" aria-label=\"%2\"></i>").arg(classOf(picture), meaning);
    }

    QString contentOf(Ball ball)
    {
        const Item* item = m_cage.format.item(ball);
        if (item == nullptr)
            return QString::number(ball.number());
        const QString picture = item->picture.empty() ? QString() : image(item->picture, escaped(item->text));
        const QString artist = item->artist ? "<small>" + escaped(*item->artist) + "</small>" : QString();
        return picture + (item->hidesText ? QString() : escaped(item->title()) + artist);
    }

    QString freeContent()
    {
        if (const QString text = m_look.freeText(); !text.isEmpty())
            return text.toHtmlEscaped();
        return image(m_look.design.freePicture.empty() ? pictureOfArtwork(Artwork::Free, m_look)
                                                       : m_look.design.freePicture,
                     Words::tr("free"));
    }

    [[nodiscard]] QString style() const
    {
        const Design& design = m_look.design;
        QStringList fonts;
        for (const std::string& family : design.fonts)
            fonts << '"' + asFileName(toQString(family)) + '"';
        const QColor mark = readable(m_look.accent, m_look.cell);
        const qreal type = m_cage.format.hasItems() ? (m_cage.format.hasSongs() ? 0.13 : 0.17) : 0.48;
        const QList<std::pair<QString, QString>> variables{
            {"page", m_look.page.name()},
            {"on-page", m_look.onPage.name()},
            {"title", m_look.title.name()},
            {"accent", m_look.accent.name()},
            {"cell", m_look.cell.name()},
            {"on-cell", m_look.onCell.name()},
            {"blank", m_look.blank.name()},
            {"plate", m_look.plate.name()},
            {"on-plate", m_look.onPlate.name()},
            {"mark", mark.name()},
            {"on-mark", m_look.cell.name()},
            {"fonts", (fonts << "sans-serif").join(", ")},
            {"columns", QString::number(m_cage.format.grid().columns)},
            {"gap", QString::number(design.gap / 100.0)},
            {"corner", QString::number(design.corner / 100.0)},
            {"line", design.line > 0 ? "1px" : "0px"},
            {"type", QString::number(type * (design.isLargePrint ? 1.3 : 1))}};

        QFile rules(":/guest.css");
        rules.open(QIODevice::ReadOnly);
        QString css = QString::fromUtf8(rules.readAll()) + ":root {";
        for (const auto& [name, value] : variables)
            css += " --" + name + ": " + value + ';';
        css += " }\n";
        for (const auto& [name, picture] : m_pictures)
            css += QString(".%1 { background-image: url(data:image/%2;base64,%3) !important; }\n")
                       // Written anew, since a match from elsewhere could hold any text there.
                       .arg(name, pictures::formatOf(picture), pictures::bytesOf(picture).toBase64());
        return css;
    }

    const Cage& m_cage;
    const Event& m_event;
    CardLook m_look;
    std::map<QString, Picture> m_pictures;
};

} // namespace

std::string guestPageOf(std::span<const CardOnPaper> cards, const Cage& cage, const Event& event)
{
    return GuestPage(cage, event).whole(cards).toStdString();
}

} // namespace bingo::ui
