import { Hexagon, ListFilter, Search } from 'lucide-react';
import { useState, type JSX } from 'react';
import type { Encounter } from '../../../shared/protocol/encounter';
import type { Span } from '../../../shared/protocol/log-index';
import { Button } from '../../controls/button';
import { Chip } from '../../controls/chip';
import { inUnit } from '../../controls/quantity';
import { Stepper } from '../../controls/stepper';
import { areaInView } from '../../store/chart-area';
import { useUnits } from '../../store/display';
import { setFilter, toggleDensityMap, useEncounters } from '../../store/encounters';
import { TimeWindow } from './time-window';

const DISTANCES = [0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 1, 2, 5];
const LONGEST_NAME = 60;

function Where(): JSX.Element {
  const { area, withinNm } = useEncounters((state) => state.filter);
  const units = useUnits();
  return (
    <div className="pair">
      <Stepper
        label="No further apart than"
        quantity={{ ...inUnit(units.distance), least: 0.001, most: 20, step: DISTANCES, decimals: 3 }}
        value={withinNm ?? null}
        empty="Any range"
        onChange={(nm) => setFilter({ withinNm: nm })}
        onEmpty={() => setFilter({ withinNm: undefined })}
      />
      <Chip
        on={area !== undefined}
        title="Only those in the water that the chart shows now"
        onClick={() => setFilter({ area: area ? undefined : areaInView() })}
      >
        In the chart’s view
      </Chip>
    </div>
  );
}

export function EncounterFilters({ span }: { readonly span: Span }): JSX.Element {
  const { filter, densityMap, chosen } = useEncounters();
  const { ships = [], ...others } = filter;
  const filtered = Object.values(others).some((value) => value !== undefined);
  // They fold away when an encounter is chosen, to make room for its card.
  const [openFor, setOpenFor] = useState<Encounter | null | 'folded'>(filtered ? null : 'folded');
  const open = openFor === chosen;
  return (
    <div className="list-tools">
      <div className="encounter-tools">
        <label className="search">
          <Search />
          <input
            className="text-field"
            type="search"
            aria-label="Ship’s name or MMSI; two, with a comma between"
            placeholder="Name or MMSI"
            autoComplete="off"
            spellCheck={false}
            maxLength={LONGEST_NAME}
            value={ships.join(',')}
            onChange={({ target: { value } }) =>
              setFilter({ ships: value ? value.split(',', 2) : undefined })
            }
          />
        </label>
        <Button
          icon={ListFilter}
          label="Filter by time, distance and area"
          aria-expanded={open}
          data-filtered={filtered}
          onClick={() => setOpenFor(open ? 'folded' : chosen)}
        />
        <Button icon={Hexagon} label="Density map" aria-pressed={densityMap} onClick={toggleDensityMap} />
      </div>
      {open && <TimeWindow span={span} />}
      {open && <Where />}
    </div>
  );
}
