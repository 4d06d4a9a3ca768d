import { Upload } from 'lucide-react';
import { useState } from 'react';

interface Props {
  readonly title: string;
  readonly hint: string;
  readonly multiple?: boolean;
  readonly onFiles: (files: File[]) => void;
}

/** The file input covers the whole zone, so the browser itself takes drops, clicks and keys. */
export function DropZone({ title, hint, multiple, onFiles }: Props) {
  const [isOver, setOver] = useState(false);
  return (
    <label className="drop-zone" data-over={isOver}>
      <input
        type="file"
        title=""
        multiple={multiple}
        onDragEnter={() => setOver(true)}
        onDragLeave={() => setOver(false)}
        onDrop={() => setOver(false)}
        onChange={({ target }) => {
          onFiles([...(target.files ?? [])]);
          // Otherwise the same file, once corrected, could not be chosen again.
          target.value = '';
        }}
      />
      <span className="emblem">
        <Upload />
      </span>
      <strong>
        {title}, or <span className="link">browse</span>
      </strong>
      <span className="muted small">{hint}</span>
    </label>
  );
}
