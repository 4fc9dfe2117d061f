import { localised } from '../../src-main/engine/locale.ts';

/** Words that many screens share. */
export const common = localised({
  en: {
    cancel: 'Cancel',
    close: 'Close',
    save: 'Save',
    edit: 'Edit',
    delete: 'Delete',
    undo: 'Undo',
    play: 'Play',
    stop: 'Stop',
    clear: 'Clear',
    choose: 'Choose…',
    required: 'Fill in this field.',
    actions: 'Actions',
    synthetic: 'Synthetic voice',
  },
  es: {
    cancel: 'Cancelar',
    close: 'Cerrar',
    save: 'Guardar',
    edit: 'Editar',
    delete: 'Eliminar',
    undo: 'Deshacer',
    play: 'Reproducir',
    stop: 'Detener',
    clear: 'Borrar',
    choose: 'Elegir…',
    required: 'Rellene este campo.',
    actions: 'Acciones',
    synthetic: 'Voz sintética',
  },
});
