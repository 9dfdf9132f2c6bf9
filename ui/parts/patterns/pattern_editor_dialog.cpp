#include "ui/parts/patterns/pattern_editor_dialog.h"

#include "core/io/pattern_text.h"
#include "ui/document/typed_work.h"
#include "ui/document/words.h"
#include "ui/parts/patterns/own_patterns.h"
#include "ui/parts/patterns/pattern_preview.h"
#include "ui/parts/patterns/ways_editor.h"
#include "ui/toolkit/widgets/controls.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace bingo::ui {

PatternEditorDialog::PatternEditorDialog(const PatternDesign& start, const QString& title, QWidget* parent)
    : QDialog(parent)
    , m_grid(start.grid)
    , m_ways(new WaysEditor(start.grid))
    , m_turning(makeCheckBox("turning", tr("May be &turned (“crazy”)"), start.turning))
    , m_mirroring(makeCheckBox("mirroring", tr("May be &mirrored"), start.mirroring))
    , m_sliding(makeCheckBox("sliding", tr("May lie &anywhere"), start.sliding))
    , m_together(makeSpinBox("together", 1, 5, start.together))
    , m_title(makeLineEdit("patternTitle", tr("Optional"), title))
    , m_preview(new PatternPreview("preview"))
    , m_status(makeLabel("status"))
{
    setWindowTitle(tr("Draw a pattern"));
    m_title->setToolTip(tr("A pattern with a name is kept in My patterns too"));
    m_ways->setWays(start.shapes);
    m_turning->setEnabled(!m_grid.hasBlanks());
    m_ways->setMinimumSize(lines(this, 13), lines(this, 15));
    m_preview->setFixedSize(lines(this, 5), lines(this, 5));
    QDialogButtonBox* buttons = makeDialogButtons(this, {});
    m_confirm = buttons->button(QDialogButtonBox::Ok);

    auto* form = new QFormLayout;
    for (QCheckBox* freedom : {m_turning, m_mirroring, m_sliding}) {
        form->addRow(freedom);
        connect(freedom, &QCheckBox::toggled, this, &PatternEditorDialog::refresh);
    }
    form->addRow(tr("Shapes &needed at once"), m_together);
    form->addRow(tr("Nam&e"), m_title);
    auto* result = new QHBoxLayout;
    result->addWidget(m_preview);
    result->addWidget(m_status, 1);
    form->addRow(result);

    auto* layout = new QGridLayout(this);
    layout->setSpacing(12);
    layout->addWidget(m_ways, 0, 0);
    layout->addLayout(form, 0, 1);
    layout->addWidget(buttons, 1, 0, 1, 2);

    connect(m_ways, &WaysEditor::edited, this, &PatternEditorDialog::refresh);
    connect(m_together, &QSpinBox::valueChanged, this, &PatternEditorDialog::refresh);
    connect(m_title, &QLineEdit::textChanged, this, &PatternEditorDialog::refresh);
    connect(m_ways, &WaysEditor::edited, this, [this] { setHoldsWork(this, true); });
    protectTypedWork(this);
    m_ways->setFocus();
    refresh();
}

std::optional<Pattern> PatternEditorDialog::edit(const Pattern& pattern, QWidget* parent)
{
    PatternDesign design{.shapes = pattern.ways(), .grid = pattern.grid()};
    QString title = toQString(pattern.title());
    const auto takeFrom = [&](std::span<const LibraryPattern> library) {
        const auto entry = std::ranges::find(library, pattern, &LibraryPattern::pattern);
        design = entry != library.end() ? entry->design : design;
        return entry != library.end();
    };
    // What is drawn from a built-in pattern is no longer that pattern.
    if (takeFrom(patternLibrary(pattern.grid())))
        title.clear();
    try {
        takeFrom(ownPatterns::load());
    } catch (const Error& error) {
        qInfo("The pattern is edited as its shapes: %s", error.what());
    }
    PatternEditorDialog dialog(design, title, parent);
    return dialog.exec() == QDialog::Accepted ? dialog.pattern() : std::nullopt;
}

void PatternEditorDialog::accept()
{
    try {
        if (const QString title = m_title->text().simplified(); !title.isEmpty())
            ownPatterns::save(makeLibraryPattern(title.toStdString(), {}, design()));
        QDialog::accept();
    } catch (const Error& error) {
        m_status->setText(tr("Not saved. %1").arg(Words::sentence(error.what())));
        setTone(m_status, Tone::Problem);
    }
}

PatternDesign PatternEditorDialog::design() const
{
    return {m_ways->ways(),         m_turning->isChecked(), m_mirroring->isChecked(),
            m_sliding->isChecked(), m_together->value(),    m_grid};
}

void PatternEditorDialog::refresh()
{
    const QString title = m_title->text().simplified();
    m_pattern.reset();
    try {
        m_pattern = titled(expand(design(), title.toStdString()));
        m_status->setText(tr("%Ln winning shape(s)", nullptr, asCount(m_pattern->ways().size())));
    } catch (const Error& error) {
        m_status->setText(m_ways->ways().empty() ? tr("Click cells, or drag over them.")
                                                 : Words::sentence(error.what()));
    }
    setTone(m_status, m_pattern || m_ways->ways().empty() ? Tone::Quiet : Tone::Problem);
    m_preview->setPattern(m_pattern ? &*m_pattern : nullptr);
    m_confirm->setText(title.isEmpty() ? tr("Done") : tr("Save"));
    m_confirm->setEnabled(m_pattern.has_value());
}

} // namespace bingo::ui
