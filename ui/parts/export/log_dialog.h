#pragma once

#include "ui/document/context.h"

#include <QDialog>

namespace bingo::ui {

/// Shows and exports the match's log.
class LogDialog : public QDialog {
    Q_OBJECT

public:
    explicit LogDialog(const Context& context);

private:
    [[nodiscard]] QStringList rowAt(std::size_t row) const;

    Context m_context;
    Log m_log;
};

} // namespace bingo::ui
