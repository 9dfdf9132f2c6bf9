#include "ui/files/new_match_dialog.h"

#include "core/model/limits.h"
#include "ui/style/drawing.h"
#include "ui/widgets/controls.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QRadioButton>
#include <QSpinBox>

namespace bingo::ui {

NewMatchDialog::NewMatchDialog(QWidget* parent)
    : QDialog(parent)
    , m_kind(new QButtonGroup(this))
    , m_cards(makeComboBox("cardSource",
                           {tr("Make new hall cards"), tr("Read the cards from a file"), tr("No cards: only call")}))
    , m_count(makeSpinBox("cardCount", 1, limits::cardsInDeck, 300))
    , m_programme(makeCheckBox("programme", tr("Start with a &programme of ten games, which you can change")))
{
    setWindowTitle(tr("New match"));
    setMinimumWidth(lines(this, 28));
    m_cards->setAccessibleName(tr("Cards"));
    m_count->setAccessibleName(tr("Number of cards"));
    m_count->setSuffix(tr(" cards"));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(20, 8, 20, 16);
    const int indent = lines(this, 1.2);
    const auto addKind = [&](Kind kind, const QString& name, const QString& title, const QString& explanation) {
        auto* button = new QRadioButton(title);
        button->setObjectName(name);
        button->setFont(scaled(font(), 1.1, true));
        button->setAccessibleDescription(explanation);
        m_kind->addButton(button, static_cast<int>(kind));
        QLabel* label = makeLabel({}, explanation, Tone::Quiet);
        label->setIndent(indent);
        layout->addSpacing(10);
        layout->addWidget(button);
        layout->addWidget(label);
    };

    auto* night = new QWidget;
    auto* nightLayout = new QGridLayout(night);
    nightLayout->setContentsMargins(indent, 0, 0, 0);
    nightLayout->addWidget(m_cards, 0, 0);
    nightLayout->addWidget(m_count, 0, 1);
    nightLayout->addWidget(m_programme, 1, 0, 1, 2);

    addKind(Kind::Scored, "scored", tr("A &scored game"),
            tr("Each player has a card of 1 to 25 and a rule. The highest score wins."));
    addKind(Kind::Night, "night", tr("A 75-ball &night"),
            tr("Games played to patterns, with claims checked and a flashboard for the room."));
    layout->addWidget(night);
    addKind(Kind::PatternCheck, "patternCheck", tr("A pattern game to &check cards"),
            tr("Draw a pattern and type cards in, to see which would always win together."));
    layout->addSpacing(10);
    layout->addWidget(makeDialogButtons(this, tr("Start")));

    connect(m_kind, &QButtonGroup::idToggled, night, [this, night] { night->setEnabled(kind() == Kind::Night); });
    connect(m_cards, &QComboBox::currentIndexChanged, m_count, [this] { m_count->setEnabled(cards() == Cards::New); });
    m_kind->button(0)->setChecked(true);
    m_kind->button(0)->setFocus();
}

NewMatchDialog::Kind NewMatchDialog::kind() const
{
    return static_cast<Kind>(m_kind->checkedId());
}

NewMatchDialog::Cards NewMatchDialog::cards() const
{
    return static_cast<Cards>(m_cards->currentIndex());
}

std::size_t NewMatchDialog::cardCount() const
{
    return m_count->value();
}

bool NewMatchDialog::wantsProgramme() const
{
    return m_programme->isChecked();
}

} // namespace bingo::ui
