#pragma once

#include "ui/document/context.h"
#include "ui/print/printout.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace bingo::ui {

class PagePreview;

/// Previews, prints and exports as PDF the cards, a call sheet or the equivalence report.
class PrintDialog : public QDialog {
    Q_OBJECT

public:
    /// `cards` of the deck on show are suggested.
    PrintDialog(const Context& context, const IndexSet& cards);

private:
    enum class Subject : std::uint8_t { Cards, CallSheet, EquivalenceReport };

    [[nodiscard]] Subject subject() const;
    [[nodiscard]] QFormLayout* makeForm();

    /// Throws an Error for a range of cards that the deck does not have.
    [[nodiscard]] Printout makePrintout();
    void refresh();
    void sendToPrinter();
    void exportPdf();

    Context m_context;
    Printout m_printout;
    std::shared_ptr<const LinedText> m_report;
    QComboBox* m_subject;
    QLineEdit* m_title;
    QLineEdit* m_range;
    QComboBox* m_cardsOnPage;
    QComboBox* m_paper;
    QCheckBox* m_cutMarks;
    QLabel* m_summary;
    PagePreview* m_preview;
    QSpinBox* m_page;
    QList<QPushButton*> m_buttons;
};

} // namespace bingo::ui
