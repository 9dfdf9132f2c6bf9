#include "ui/parts/lists/doubt_bar.h"

#include "ui/document/words.h"
#include "ui/toolkit/widgets/controls.h"

#include <QPushButton>

namespace bingo::ui {

DoubtBar::DoubtBar(QBoxLayout::Direction direction, QWidget* parent)
    : QWidget(parent)
    , m_answers{makeButton("firstAnswer", {}), makeButton("secondAnswer", {})}
{
    auto* layout = new QBoxLayout(direction, this);
    layout->setContentsMargins({});
    for (std::size_t index = 0; index < m_answers.size(); ++index) {
        m_answers[index]->setAutoDefault(false);
        layout->addWidget(m_answers[index]);
        connect(m_answers[index], &QPushButton::clicked, this, [this, index] {
            // An answer takes the doubt away.
            if (const auto doubt = m_doubt)
                emit answered(doubt->answers().at(index).apply);
        });
    }
    hide();
}

void DoubtBar::setDoubt(std::optional<importing::Doubt> doubt)
{
    m_doubt = std::move(doubt);
    for (std::size_t index = 0; m_doubt && index < m_answers.size(); ++index) {
        const bool exists = index < m_doubt->answers().size();
        m_answers[index]->setVisible(exists);
        if (exists)
            m_answers[index]->setText(
                withoutMnemonics(Words::sentence(toQString(m_doubt->answers()[index].description)).chopped(1)));
    }
    setVisible(m_doubt.has_value());
}

} // namespace bingo::ui
