#include "ui/parts/export/guest_files.h"

#include "core/deal/books.h"
#include "core/edit/book_edits.h"
#include "core/platform/files.h"
#include "ui/document/words.h"
#include "ui/parts/paper/card_sheets.h"
#include "ui/parts/paper/guest_page.h"
#include "ui/toolkit/style/page_colours.h"

#include <QBuffer>
#include <QDir>
#include <QPainter>
#include <QScopeGuard>

#include <cmath>
#include <map>

namespace bingo::ui {
namespace {

/// In the order in which they are offered.
enum class GuestFile : std::uint8_t { WebPage, Pdf, Picture };

void checkGuestCount(std::size_t count)
{
    if (count > WordGame::mostPlayers)
        throw Error(Words::tr("files are saved for up to 2,000 guests at a time; choose fewer cards").toStdString());
}

/// All its pages side by side, in as many rows as make it about square.
std::string pictureOf(const Printout& cards)
{
    const QSize size = (cards.size() * (cards.pageCount > 9 ? 0.3 : 0.6)).toSize();
    const int columns = qRound(std::sqrt(cards.pageCount));
    QImage image(size.width() * columns, size.height() * Printout::pagesFor(cards.pageCount, columns),
                 QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    for (int page = 0; page < cards.pageCount; ++page)
        cards.paint(painter, QRect({page % columns * size.width(), page / columns * size.height()}, size), page);
    painter.end();
    QBuffer bytes;
    image.save(&bytes, "PNG");
    return bytes.data().toStdString();
}

std::string fileOf(const Guest& guest, GuestFile kind, const Cage& cage, const Event& event)
{
    if (kind == GuestFile::WebPage)
        return guestPageOf(guest.cards, cage, event);
    const Printout cards = cutCards(guest.cards, cage, {event, cage.format.grid().hasBlanks() ? 4 : 2}, usualPaper());
    return kind == GuestFile::Pdf ? pdfOf(cards, joined({toQString(event.title), guest.name}, " · "), {})
                                  : pictureOf(cards);
}

/// So that nothing is written over.
QString freePath(const QDir& folder, const QString& name, const QString& extension)
{
    QString file = name + extension;
    for (int copy = 2; folder.exists(file); ++copy)
        file = QString("%1 (%2)%3").arg(name, QString::number(copy), extension);
    return folder.filePath(file);
}

} // namespace

std::vector<Guest> guestsOf(const Match& match, std::span<const Lineup> rounds)
{
    std::vector<Guest> guests;
    std::map<std::variant<CardIndex, std::string_view>, std::size_t> places;
    for (std::size_t round = 0; const Lineup& cards : rounds) {
        ++round;
        for (Place place = 0; place < cards.size(); ++place) {
            const CardIndex card = cards.deckIndex(place);
            const std::string_view holder = cards.holder(card);
            const auto [own, isNew] = holder.empty() || match.wordGame() ? places.emplace(card, guests.size())
                                                                         : places.emplace(holder, guests.size());
            if (isNew)
                guests.push_back({joined({toQString(holder), Words::cardTitle(cards, place)}, " - ")});
            checkGuestCount(guests.size());
            guests[own->second].cards.push_back(CardOnPaper::of(cards, place, rounds.size() > 1 ? round : 0));
        }
    }
    return guests;
}

std::vector<Guest> guestsOfBooks(const Match& night, const IndexSet& books, const IndexSet& pages)
{
    const Deck& deck = booksOf(night);
    const Binding& binding = *deck.binding();
    const std::vector<Card> faces = facesOfBooks(night);
    const CardSelection& sold = night.stageOf(night.prizeCount() - 1).cards;
    std::vector<Guest> guests;
    for (const std::uint32_t book : books.indices()) {
        const QString holder = toQString(sold.holders.of(binding.cardAt({book, sold.page, 0})));
        Guest& guest = guests.emplace_back(Guest{joined({holder, Words::tr("Book %1").arg(book + 1)}, " - ")});
        for (const std::uint32_t page : pages.indices()) {
            for (const CardIndex card : binding.cardsOf(IndexSet::of(book), page).indices())
                guest.cards.push_back(
                    {faces[card], PageColour::of(page).title + " · " + toQString(deck.knownAs(card).text()), holder});
        }
    }
    return guests;
}

bool saveForGuests(const Context& context, std::span<const Guest> guests, const Cage& cage, const Event& event)
{
    const auto answer = context.prompts.ask(
        context.window, {Words::tr("Save %Ln file(s), one for each player", nullptr, asCount(guests.size())),
                         Words::tr("Send each guest theirs. A web page opens in any browser, needs no internet, and is "
                                   "marked by tapping. A PDF is for printing at home, and a picture for a chat."),
                         {Words::tr("&Web Pages"), Words::tr("&PDFs"), Words::tr("P&ictures")}});
    const QString place =
        answer ? context.prompts.folderToChoose(context.window, Words::tr("Choose where the new folder goes"))
               : QString();
    if (!answer || place.isEmpty())
        return false;

    const QString title = asFileName(toQString(event.title));
    QDir folder(freePath(place, title.isEmpty() ? Words::tr("Bingo") : title, {}));
    const bool isSaved = context.attempt(Words::tr("No file was saved"), [&] {
        if (!QDir(place).mkdir(folder.dirName()))
            throw Error(Words::tr("no folder can be made in “%1”").arg(QDir::toNativeSeparators(place)).toStdString());
        auto withdraw = qScopeGuard([&folder] { folder.removeRecursively(); });
        context.waiter.run(Words::tr("Saving…"), [&](const Task& task) {
            for (std::size_t done = 0; const Guest& guest : guests) {
                task.report(done++, guests.size());
                const QString path =
                    freePath(folder, asFileName(guest.name), std::array{".html", ".pdf", ".png"}.at(*answer));
                writeFileAtomically(toPath(path), fileOf(guest, static_cast<GuestFile>(*answer), cage, event));
            }
        });
        withdraw.dismiss();
    });
    if (isSaved)
        context.prompts.tell(context.window, Words::tr("%Ln file(s) saved", nullptr, asCount(guests.size())),
                             {Words::tr("They are in the folder %1").arg(QDir::toNativeSeparators(folder.path()))});
    return isSaved;
}

} // namespace bingo::ui
