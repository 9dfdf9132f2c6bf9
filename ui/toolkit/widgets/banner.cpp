#include "ui/toolkit/widgets/banner.h"

#include "ui/toolkit/style/drawing.h"
#include "ui/toolkit/widgets/elided_label.h"

#include <QAccessible>
#include <QBoxLayout>

namespace bingo::ui {

Banner::Banner(const QString& name, QWidget* parent)
    : QFrame(parent)
    , m_layout(new QHBoxLayout(this))
    , m_text(new ElidedLabel(name))
    , m_detail(new ElidedLabel(name + "Detail"))
{
    m_text->setFont(scaled(font(), 1.3, true));
    m_text->setLeastScale(0.72);
    setTone(m_detail, Tone::Quiet);
    // The page below must not jump when a reason comes or goes.
    setFixedHeight(m_text->fontMetrics().height() + m_detail->fontMetrics().height() + 8);

    auto* texts = new QVBoxLayout;
    texts->setSpacing(0);
    texts->addWidget(m_text);
    texts->addWidget(m_detail);
    m_layout->setContentsMargins(12, 2, 8, 3);
    m_layout->addLayout(texts, 1);
}

void Banner::setHeadline(const Headline& headline)
{
    m_text->setText(headline.text);
    m_detail->setText(headline.detail);
    m_detail->setVisible(!headline.detail.isEmpty());
    setTone(this, headline.tone);
    setAccessibleName(headline.text);
    setAccessibleDescription(headline.detail);
}

void Banner::addWidget(QWidget* widget)
{
    m_layout->addWidget(widget);
}

} // namespace bingo::ui
