#pragma once

#include "ui/toolkit/widgets/notice_bar.h"

namespace bingo::ui {

class Document;
class Workspace;

/// Says on the other pages that they show an earlier state, for as long as the text has a mistake.
class MistakeNotice : public NoticeBar {
    Q_OBJECT

public:
    MistakeNotice(const Document& document, Workspace& workspace, QWidget* parent = nullptr);
};

} // namespace bingo::ui
