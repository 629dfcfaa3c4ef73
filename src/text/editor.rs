//! The editor's messages and questions.

phrases! {
    editing(name: &str) "edit {name}" "{name} 편집"
    untitled() "a new map" "새 지도"
    modified() "unsaved" "저장 안 됨"
    working() "working…" "계산 중…"
    editor_tip()
        "Move with the arrows and press a key in brackets, or drag with the mouse. The right button erases. Paste a map to load it."
        "방향키로 움직여 괄호 안의 키를 누르거나 마우스로 드래그하세요. 오른쪽 버튼은 지우개입니다. 지도를 붙여 넣어도 됩니다."
    answer_beside(algorithm: &str, claim: &str, right: &str) "{algorithm}: {claim}. The right answer: {right}." "{algorithm}의 답: {claim}. 정답: {right}."
    cannot_paint_over() "The $hedgehog and the $den cannot be painted over. Move them first." "$hedgehog와 $den 위에는 칠할 수 없습니다. 먼저 옮기세요."
    nothing_to_undo() "There is nothing to undo." "취소할 것이 없습니다."
    nothing_to_redo() "There is nothing to redo." "다시 실행할 것이 없습니다."
    ask_size(side: usize) "New size as ROWSxCOLS, up to {side} a side:" "새 크기를 행x열로 입력하세요 (한 변 {side} 이하):"
    bad_size(side: usize) "A size is ROWSxCOLS, such as 12x20, with each side from 1 to {side}." "크기는 12x20처럼 행x열로 쓰고, 각 변은 1 이상 {side} 이하여야 합니다."
    no_room_for_figures() "That leaves no room for the $hedgehog and the $den." "그 크기에는 $hedgehog와 $den을 놓을 수 없습니다."
    pasted() "Pasted." "붙여 넣었습니다."
    pasted_first_of(maps: usize) "Pasted the first of {maps} maps." "지도 {maps}개 중 첫 번째를 붙여 넣었습니다."
    not_pasted(why: &str) "Not pasted: {why}" "붙여 넣지 못했습니다: {why}"

    ask_name() "Save as (a file name):" "저장할 파일 이름:"
    ask_save() "This map has unsaved changes. Save them? (y/n)" "저장하지 않은 변경이 있습니다. 저장할까요? (y/n)"
    ask_other_file(path: &str) "{path} already exists. Overwrite it? (y/n)" "{path} 파일이 이미 있습니다. 덮어쓸까요? (y/n)"
    ask_other_owner(path: &str) "{path} belongs to another user. Saving replaces all of it, and may make you its owner. Overwrite it?" "{path} 파일은 다른 사용자의 것입니다. 저장하면 내용이 모두 바뀌고 소유자도 바뀔 수 있습니다. 덮어쓸까요?"
    ask_changed(path: &str) "{path} has changed on disk since it was read. Overwrite it? (y/n)" "{path} 파일이 읽은 뒤에 바뀌었습니다. 덮어쓸까요? (y/n)"
    ask_holds_more(path: &str)
        "{path} holds more than this one map, and the rest would be lost. Overwrite it? (y/n)"
        "{path} 파일에는 이 지도 말고 다른 내용도 있어 저장하면 사라집니다. 덮어쓸까요? (y/n)"
    saved(path: &str) "Saved {path}" "저장했습니다: {path}"
    not_saved(cause: &str, path: &str)
        "Not saved: {cause}. The map is still here, and F3 saves it somewhere other than {path}"
        "저장하지 못했습니다: {cause}. 지도는 그대로 있으니 F3 키로 다른 곳에 저장하세요 ({path})"
    recovery_written(command: &str) "The unsaved map was kept. Open it with:\n{command}" "저장하지 않은 지도를 보관했습니다. 다음 명령으로 여세요:\n{command}"
    recovery_found(commands: &str) "An unsaved map was recovered. Open it with:\n{commands}" "저장하지 않은 지도를 복구했습니다. 다음 명령으로 여세요:\n{commands}"
    recovery_failed(cause: &str) "No recovery file could be written ({cause}). Here is the unsaved map:" "복구 파일을 쓰지 못했습니다({cause}). 저장하지 않은 지도는 다음과 같습니다:"
}
