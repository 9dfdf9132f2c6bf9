#include "ui/pages/play/room/claimed_picture.h"

#include "ui/document/words.h"

namespace bingo::ui {

CardPicture claimedPicture(const ClaimedCard& card, const Cage& cage)
{
    return {.numbers = card.card.numbers(),
            .lettered = cage.isLettered,
            .format = cage.format,
            .title = toQString(card.title),
            .subtitle = toQString(card.holder),
            .called = card.marks,
            .aimedAt = card.way - card.marks,
            .lit = card.way & card.marks,
            .ringed = card.way - card.marks,
            .letters = cage.letters};
}

} // namespace bingo::ui
