#pragma once

#include "core/door/sales.h"
#include "core/import/sources/source.h"
#include "ui/document/context.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace bingo::ui {

class ReportTable;

/// Takes a list of sales that were made before the night, and shows how it reads them.
class AdvanceDialog : public QDialog {
    Q_OBJECT

public:
    explicit AdvanceDialog(const Context& context);

    [[nodiscard]] const std::vector<Sale>& sales() const { return m_sales; }

private:
    void openFile();
    void chooseSalesIn(const QString& title, std::vector<importing::Source> sheets);
    void read();
    void showSales();

    Context m_context;
    QPlainTextEdit* m_text;
    QComboBox* m_by;
    ReportTable* m_preview;
    QLabel* m_summary;
    QPushButton* m_confirm = nullptr;
    std::vector<Sale> m_sales;
};

} // namespace bingo::ui
