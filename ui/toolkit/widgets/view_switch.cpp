#include "ui/toolkit/widgets/view_switch.h"

#include "ui/toolkit/widgets/controls.h"

#include <QBoxLayout>
#include <QPushButton>

namespace bingo::ui {

ViewSwitch::ViewSwitch(QWidget* parent)
    : QFrame(parent)
{
    setTone(this, Tone::Plain);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(2, 2, 2, 2);
    layout->setSpacing(0);
}

void ViewSwitch::addView(const QString& name, const QString& text)
{
    QPushButton* button = makeButton(name, text);
    button->setProperty("segment", true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setCheckable(true);
    connect(button, &QPushButton::clicked, this, [this, view = static_cast<int>(m_buttons.size())] {
        setView(view);
        emit viewChosen(view);
    });
    m_buttons << button;
    layout()->addWidget(button);
    setView(m_view);
}

void ViewSwitch::setView(int view)
{
    m_view = view >= 0 && view < m_buttons.size() ? view : 0;
    for (QPushButton* button : std::as_const(m_buttons))
        button->setChecked(button == m_buttons[m_view]);
}

} // namespace bingo::ui
