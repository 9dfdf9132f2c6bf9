#pragma once

#include "core/model/award.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QSpinBox;

namespace bingo::ui {

class AmountField;
class AwardFields;

/// Sets what a quick win earns: a bonus on top of the prize, or a snowball in its place.
class BonusDialog : public QDialog {
    Q_OBJECT

public:
    BonusDialog(const Bonus& bonus, const Currency& currency, QWidget* parent);

    /// Throws an Error that says what is missing. It cannot once the dialog is accepted.
    [[nodiscard]] Bonus bonus() const;

    void accept() override;

private:
    /// In the order of the choices.
    enum class Kind : std::uint8_t { None, Bonus, Snowball };

    [[nodiscard]] Kind kind() const;
    void showKind();

    QFormLayout* m_form;
    QComboBox* m_kind;
    QSpinBox* m_calls;
    AwardFields* m_award;
    AmountField* m_jackpot;
    AmountField* m_sumStep;
    QSpinBox* m_callStep;
    AmountField* m_firstSum;
    QSpinBox* m_firstCalls;
    QLabel* m_explanation;
};

} // namespace bingo::ui
