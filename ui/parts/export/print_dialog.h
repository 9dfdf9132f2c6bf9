#pragma once

#include "ui/document/context.h"
#include "ui/parts/export/report_source.h"
#include "ui/parts/paper/invitation.h"
#include "ui/parts/paper/printout.h"

#include <QDialog>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace bingo::ui {

class BookChoices;
class CardChoices;
class PagePreview;

/// The one way to paper: previews, prints and saves the cards, a call sheet or a report.
class PrintDialog : public QDialog {
    Q_OBJECT

public:
    /// As `wanted`, the songs of a music bingo.
    static constexpr auto playingOrder = "playingOrder";
    /// The same for the invitation to phones.
    static constexpr auto sign = "sign";

    /// `cards` of the deck on show are suggested. It starts on the report called `wanted`, if there is one.
    PrintDialog(const Context& context, const IndexSet& cards, std::vector<ReportSource> reports, const QString& wanted,
                std::optional<Invitation> invitation = std::nullopt);

private:
    /// Null for the cards and the call sheet.
    [[nodiscard]] const ReportSource* chosenReport() const;
    [[nodiscard]] bool printsCards() const;
    [[nodiscard]] bool printsPlayingOrder() const;
    [[nodiscard]] QString documentName() const;
    [[nodiscard]] QFormLayout* makeForm(const IndexSet& cards);

    /// Throws an Error for a range of cards that the deck does not have.
    [[nodiscard]] Printout makePrintout();
    /// With the title as it stands in the dialog.
    [[nodiscard]] Event titledEvent() const;
    void refresh();
    void sendToPrinter();
    void exportPdf();
    void exportForGuests();
    void chooseDesign();
    void notePrinted(const QList<int>& pages) const;
    void showDone(const QString& text);

    Context m_context;
    Printout m_printout;
    std::vector<ReportSource> m_sources;
    std::optional<Invitation> m_invitation;
    std::map<QString, std::shared_ptr<const report::Report>> m_reports;
    QComboBox* m_subject;
    QLineEdit* m_title;

    QComboBox* m_paper;
    QPushButton* m_design;
    QLabel* m_summary;
    PagePreview* m_preview;
    QSpinBox* m_page;
    QPushButton* m_print;
    QPushButton* m_pdf;
    QPushButton* m_guests;
    QPushButton* m_csv;
    QFormLayout* m_form = nullptr;
    /// One of the two is null.
    BookChoices* m_books = nullptr;
    CardChoices* m_cards = nullptr;
};

} // namespace bingo::ui
