#include "ui/pages/play/night/desk_bar.h"

#include "ui/document/words.h"
#include "ui/pages/play/night/desk_actions.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/widgets/controls.h"

#include <QGridLayout>
#include <QStyle>

namespace bingo::ui {

DeskBar::DeskBar(const Document& document, DeskActions& actions, QWidget* parent)
    : QFrame(parent)
    , m_document(document)
    , m_actions(actions)
    , m_state(makeHeading({}))
    , m_text(makeLabel("deskText"))
    , m_detail(makeLabel("deskDetail"))
    , m_layout(new QGridLayout(this))
    , m_steps(new QHBoxLayout)
{
    setObjectName("deskBar");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    m_state->setObjectName("deskState");
    m_state->setWordWrap(false);
    m_text->setFont(scaled(font(), 1.2, true));
    auto* head = new QHBoxLayout;
    head->addWidget(m_text, 1);
    head->addWidget(m_state, 0, Qt::AlignTop);
    m_steps->setSpacing(6);
    m_layout->setContentsMargins(12, 4, 8, 5);
    m_layout->setVerticalSpacing(2);
    m_layout->setColumnStretch(0, 1);
    m_layout->addLayout(head, 0, 0, 1, 2);
    m_layout->addLayout(m_steps, 2, 1);
    // The page must not jump when a button comes or goes.
    addButton();
    m_layout->setRowMinimumHeight(2, m_buttons.front()->sizeHint().height());

    connect(&document, &Document::deskChanged, this, &DeskBar::showPrompt);
    connect(&document, &Document::storageChanged, this, &DeskBar::showPrompt);
    showPrompt();
}

void DeskBar::showPrompt()
{
    const desk::Prompt& prompt = m_document.prompt();
    setVisible(!prompt.state.empty());
    m_state->setText(toQString(prompt.state).toUpper());
    m_text->setText(toQString(prompt.text));
    m_detail->setText(toQString(prompt.detail));
    setTone(this, std::array{Tone::Plain, Tone::Information, Tone::Winner, Tone::Alarm}.at(
                      static_cast<std::size_t>(prompt.mood)));
    setAccessibleName(m_text->text());
    setAccessibleDescription(m_detail->text());

    const std::size_t count = m_document.isEditable() ? prompt.steps.size() : 0;
    while (m_buttons.size() < count)
        addButton();
    for (std::size_t index = 0; QPushButton * button : m_buttons) {
        button->setVisible(index < count);
        if (index >= count)
            continue;
        const desk::Prompt::Step& step = prompt.steps[index++];
        button->setText(DeskActions::labelOf(step));
        button->setProperty("primary", step.key == desk::Key::Enter || step.key == desk::Key::Accept);
        button->style()->polish(button);
    }
    placeDetail();
}

void DeskBar::resizeEvent(QResizeEvent* event)
{
    placeDetail();
    QFrame::resizeEvent(event);
}

void DeskBar::placeDetail()
{
    int spare = width() - lines(this, 2.5);
    for (const QPushButton* button : m_buttons)
        spare -= button->isHidden() ? 0 : button->sizeHint().width() + m_steps->spacing();
    const bool fits = m_detail->fontMetrics().horizontalAdvance(m_detail->text()) <= spare;
    m_layout->addWidget(m_detail, fits ? 2 : 1, 0, 1, fits ? 1 : 2);
}

void DeskBar::addButton()
{
    const std::size_t index = m_buttons.size();
    QPushButton* button = m_buttons.emplace_back(makeButton(QString("deskStep%1").arg(index + 1), {}));
    button->setProperty("snug", true);
    button->setFocusPolicy(Qt::TabFocus);
    m_steps->addWidget(button);
    connect(button, &QPushButton::clicked, this,
            [this, index] { m_actions.take(m_document.prompt().steps.at(index).command); });
}

} // namespace bingo::ui
