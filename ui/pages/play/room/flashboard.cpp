#include "ui/pages/play/room/flashboard.h"

#include "ui/pages/play/room/room_control.h"
#include "ui/pages/play/room/room_painter.h"
#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/widgets/controls.h"

#include <QBoxLayout>

namespace bingo::ui {

Flashboard::Flashboard(RoomControl& room, QWidget* parent)
    : RoomScreen(room, parent)
    , m_strip(new QWidget(this))
    , m_text(makeLabel("guide"))
    , m_row(new QHBoxLayout(m_strip))
{
    setObjectName("flashboard");
    setWindowTitle(tr("Flashboard"));
    setAttribute(Qt::WA_ShowWithoutActivating);
    setAttribute(Qt::WA_QuitOnClose, false);
    setAttribute(Qt::WA_NoMousePropagation);
    setMinimumSize(400, 300);

    m_strip->setObjectName("strip");
    m_strip->hide();
    m_row->setContentsMargins(14, 4, 10, 4);
    QPushButton* leave = addButton("leaveFlashboard");
    leave->setText(tr("Leave (F11)"));
    m_row->insertWidget(0, m_text, 1);
    connect(leave, &QPushButton::clicked, this, &Flashboard::closed);

    const auto followLook = [this] {
        const RoomLook look = this->room().look();
        const QString style =
            QString("#strip { background: %1 } #guide { color: %2 }").arg(look.unlit.name(), look.text.name());
        if (m_strip->styleSheet() != style)
            m_strip->setStyleSheet(style);
    };
    connect(&room, &RoomControl::changed, this, followLook);
    followLook();
}

void Flashboard::setGuide(const Guide& guide)
{
    m_text->setText(guide.text);
    while (std::ssize(m_buttons) < guide.buttons.size()) {
        const auto index = static_cast<int>(m_buttons.size());
        m_buttons.push_back(addButton(QString("boardStep%1").arg(index + 1)));
        connect(m_buttons.back(), &QPushButton::clicked, this, [this, index] { emit buttonClicked(index); });
    }
    for (int index = 0; QPushButton * button : m_buttons) {
        button->setText(guide.buttons.value(index));
        button->setVisible(index++ < guide.buttons.size());
    }
    m_strip->setVisible(!guide.text.isEmpty());
    fitStrip();
}

void Flashboard::resizeEvent(QResizeEvent* /*event*/)
{
    m_text->setFont(withPixelSize(font(), height() / 46.0));
    fitStrip();
}

void Flashboard::closeEvent(QCloseEvent* /*event*/)
{
    emit closed();
}

QRectF Flashboard::viewRect() const
{
    return rect().adjusted(0, 0, 0, m_strip->isHidden() ? 0 : -m_strip->height());
}

QPushButton* Flashboard::addButton(const QString& name)
{
    QPushButton* button = makeButton(name, {});
    button->setProperty("compact", true);
    button->setFocusPolicy(Qt::NoFocus);
    // The way out stays last.
    m_row->insertWidget(m_row->count() - 1, button);
    return button;
}

void Flashboard::fitStrip()
{
    const int needed = std::max(height() / 20, m_row->totalHeightForWidth(width()));
    m_strip->setGeometry(0, height() - needed, width(), needed);
    update();
}

} // namespace bingo::ui
