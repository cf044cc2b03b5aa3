import type { ReactElement } from 'react';
import { formatPosition } from '../../shared/geo/format';
import { describeProblem } from '../../shared/protocol/problems';
import { markSchema, settingsSchema, type Mark } from '../../shared/protocol/settings';
import { Button } from '../controls/button';
import { TextField } from '../controls/text-field';
import { send } from '../link/host';
import { useCanOperate } from '../store/display';
import { usePicture } from '../store/picture';
import { toast } from '../store/toasts';
import { cancelTool, useView } from '../store/view';

function setMarks(marks: Mark[]): void {
  const checked = settingsSchema.shape.marks.safeParse(marks);
  if (checked.success) send({ type: 'set-marks', marks });
  else toast(`The mark was not saved. ${describeProblem(checked.error)}`);
  cancelTool();
}

export function MarkEditor(): ReactElement | null {
  const edited = useView((view) => view.editedMark);
  const marks = usePicture((state) => state.settings.marks);
  if (!useCanOperate() || !edited) return null;
  const { lat, lon, index } = edited;
  const others = marks.filter((_, i) => i !== index);
  return (
    <form
      key={`${lat} ${lon}`}
      className="mark-editor plot-card over-plot"
      aria-label="Mark"
      onSubmit={(event) => {
        event.preventDefault();
        const name = event.currentTarget.querySelector('input')?.value.trim() ?? '';
        setMarks([...others, { lat, lon, name }]);
      }}
      onKeyDown={(event) => {
        if (event.key !== 'Escape') return;
        event.preventDefault();
        cancelTool();
      }}
    >
      <TextField
        label={formatPosition(edited)}
        aria-label="Name of the mark"
        autoFocus
        maxLength={markSchema.shape.name.maxLength ?? undefined}
        defaultValue={index === null ? `Mark ${marks.length + 1}` : marks[index]?.name}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div className="pair">
        <Button type="submit" look="primary">
          Save
        </Button>
        <Button onClick={index === null ? cancelTool : () => setMarks(others)}>
          {index === null ? 'Cancel' : 'Remove'}
        </Button>
      </div>
    </form>
  );
}
