#include "ui/pages/play/result_bar.h"

#include "ui/document/document.h"
#include "ui/document/reopen_offer.h"
#include "ui/pages/play/game_headline.h"
#include "ui/parts/patterns/pattern_preview.h"

#include <QPushButton>

namespace bingo::ui {

ResultBar::ResultBar(Document& document, QWidget* parent)
    : Banner("result", parent)
    , m_document(document)
    , m_pattern(new PatternPreview("gamePattern"))
    , m_nextGame(makeButton("bannerNextGame", tr("Next game")))
{
    m_pattern->setFixedSize(lines(this, 2), lines(this, 2));
    m_nextGame->setProperty("compact", true);
    addWidget(m_pattern);
    addWidget(m_nextGame);

    connect(m_nextGame, &QPushButton::clicked, this, &ResultBar::goOn);
    connect(&document, &Document::stateChanged, this, &ResultBar::showState);
    showState();
}

void ResultBar::showState()
{
    const GameState& state = *m_document.state();
    setHeadline(headlineOf(state, m_document.match().job()));
    m_pattern->setPattern(state.pattern());
    m_pattern->setVisible(state.pattern() != nullptr);

    m_nextGame->setVisible(!m_document.isNight() && state.pattern() != nullptr &&
                           (state.isDecided() || m_document.isFinished()) &&
                           m_document.gameIndex() + 1 < m_document.match().prizeCount());
}

void ResultBar::goOn()
{
    const PrizeIndex next = m_document.gameIndex() + 1;
    if (m_document.isEditable() && !m_document.isFinished())
        finishGameOnShow(m_document);
    m_document.showGame(next);
}

} // namespace bingo::ui
