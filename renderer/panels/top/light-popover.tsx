import { Moon, Sun, SunDim, Sunset } from 'lucide-react';
import type { JSX } from 'react';
import { Popover } from '../../controls/popover';
import { Segmented } from '../../controls/segmented';
import { BRIGHTNESS, setDisplay } from '../../store/display';
import { usePicture } from '../../store/picture';

const CHOICES = [
  { value: 'day', label: 'Day', icon: Sun },
  { value: 'dusk', label: 'Dusk', icon: Sunset },
  { value: 'night', label: 'Night', icon: Moon },
] as const;

export function LightPopover(): JSX.Element {
  const { palette, brightness } = usePicture((state) => state.settings.display);
  const icon = CHOICES.find((choice) => choice.value === palette)?.icon ?? Sun;
  return (
    <Popover name="light" label="Palette and dimmer" icon={icon}>
      <Segmented
        label="Palette"
        choices={CHOICES}
        value={palette}
        onChange={(value) => setDisplay({ palette: value })}
      />
      <div className="row dimmer">
        <SunDim />
        <input
          className="slider"
          type="range"
          aria-label="Brightness"
          min={BRIGHTNESS.least}
          max={BRIGHTNESS.most}
          step={0.05}
          value={brightness}
          onChange={(event) => setDisplay({ brightness: event.target.valueAsNumber })}
        />
        <span>{Math.round(brightness * 100)}%</span>
      </div>
    </Popover>
  );
}
