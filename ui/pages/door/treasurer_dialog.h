#pragma once

#include "ui/document/context.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace bingo::ui {

class AmountField;
class ReportTable;

/// The treasurer's report, and the place to enter other income and costs, and the cash that was counted.
class TreasurerDialog : public QDialog {
    Q_OBJECT

public:
    explicit TreasurerDialog(const Context& context);

private:
    [[nodiscard]] QWidget* makeExtraRow();
    [[nodiscard]] QLayout* makeCountRow();
    void storeCount();
    void refresh();
    [[nodiscard]] std::optional<std::size_t> selectedExtra() const;

    /// True, too, if nothing is typed.
    bool addTypedExtra();
    void removeExtra();

    Context m_context;
    ReportTable* m_summary;
    ReportTable* m_tin;
    ReportTable* m_payouts;
    QLabel* m_rounding;
    AmountField* m_counted;
    QComboBox* m_kind;
    QLineEdit* m_what;
    AmountField* m_amount;
    QComboBox* m_by;
    QPushButton* m_remove;
    std::size_t m_firstExtra = 0;
};

} // namespace bingo::ui
