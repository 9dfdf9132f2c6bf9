#pragma once

#include "core/import/layout/doubt.h"

#include <QBoxLayout>
#include <QWidget>

#include <array>

class QPushButton;

namespace bingo::ui {

/// The answers to what only the user can settle, as buttons. It is hidden while there is no doubt.
class DoubtBar : public QWidget {
    Q_OBJECT

public:
    explicit DoubtBar(QBoxLayout::Direction direction = QBoxLayout::LeftToRight, QWidget* parent = nullptr);

    void setDoubt(std::optional<importing::Doubt> doubt);

signals:
    void answered(const std::function<void(bingo::importing::Instructions&)>& apply);

private:
    std::optional<importing::Doubt> m_doubt;
    std::array<QPushButton*, 2> m_answers;
};

} // namespace bingo::ui
