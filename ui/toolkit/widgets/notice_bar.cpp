#include "ui/toolkit/widgets/notice_bar.h"

#include <QBoxLayout>

namespace bingo::ui {

NoticeBar::NoticeBar(const QString& name, QWidget* parent)
    : QWidget(parent)
    , m_frame(new QFrame)
    , m_layout(new QHBoxLayout(m_frame))
    , m_text(makeLabel(name + "Text"))
{
    setObjectName(name);
    m_layout->setContentsMargins(12, 5, 6, 5);
    m_layout->addWidget(m_text, 1);
    auto* outer = new QHBoxLayout(this);
    outer->setContentsMargins(8, 6, 8, 6);
    outer->addWidget(m_frame);
    hide();
}

void NoticeBar::showNotice(const QString& text, Tone tone)
{
    m_text->setText(text);
    setTone(m_frame, tone);
    show();
}

void NoticeBar::addButton(QAbstractButton* button)
{
    m_layout->addWidget(button);
}

} // namespace bingo::ui
